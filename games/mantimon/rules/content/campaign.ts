import type { BotLevel } from '#shared/kit/bot';
import type { EnergyType } from '../enums.ts';
import { STAPLES, STARTER_DECKS, type Recipe } from './starter-decks.ts';

/** One match of the campaign: the bot's level, and its deck. */
export interface CampaignStage {
  id: string;
  level: BotLevel;
  recipe: Recipe;
  energy: EnergyType;
}

/** The player's deck in the lesson: plain attacks, short evolution lines and few choices. */
export const LESSON_DECK: Recipe = {
  energy: 'leaf',
  cards: {
    budmant: 4,
    thornmant: 4,
    verdamantis: 3,
    mossback: 4,
    grovelode: 4,
    elderhorn: 4,
    pufflet: 4,
    'field-researcher': 4,
    'berry-tonic': 4,
    whetstone: 3,
    'ancient-grove': 2,
  },
};

/** It never evolves, and most of it is weak to the lesson's deck. */
const SPARRING: Recipe = {
  energy: 'stone',
  cards: {
    pebblin: 4,
    flintle: 4,
    duneworm: 4,
    geodillo: 4,
    pipwick: 4,
    'calling-whistle': 4,
    'trail-guide': 4,
    'feather-boots': 4,
    'smelling-salts': 4,
    'keepsake-box': 4,
  },
};

const FROST_CLUB: Recipe = {
  energy: 'frost',
  cards: {
    flurrit: 4,
    sleetfox: 3,
    auroralynx: 2,
    pengloo: 3,
    emperime: 2,
    glacigant: 2,
    flakelet: 2,
    rimewraith: 2,
    ...STAPLES,
    'hearty-scarf': 2,
    'foggy-marsh': 2,
    tinkerer: 2,
  },
};

const DREAM_CLUB: Recipe = {
  energy: 'dream',
  cards: {
    dozelet: 4,
    lullaflit: 3,
    somnarch: 2,
    musewisp: 3,
    oraclume: 2,
    nebulyrm: 2,
    pillowisp: 2,
    cumulull: 2,
    ...STAPLES,
    'smelling-salts': 2,
    'windy-pass': 2,
    'sparring-coach': 2,
  },
};

const CHAMPION: Recipe = {
  energy: 'shade',
  cards: {
    nettlenight: 4,
    umbrantis: 4,
    duskchick: 4,
    gloamcrow: 4,
    eclipsaven: 3,
    voidviper: 2,
    'field-researcher': 4,
    'growth-chart': 4,
    tinkerer: 4,
    whetstone: 3,
    'hearty-scarf': 2,
    'sparring-coach': 2,
  },
};

function stage(id: string, level: BotLevel, recipe: Recipe): CampaignStage {
  return { id, level, recipe, energy: recipe.energy };
}

/** A club's id is its energy type. */
function club(level: BotLevel, recipe: Recipe): CampaignStage {
  return stage(recipe.energy, level, recipe);
}

/** The campaign, in the order in which it opens. */
export const STAGES: readonly CampaignStage[] = [
  stage('lesson', 'easy', SPARRING),
  club('easy', STARTER_DECKS.thicket),
  club('easy', STARTER_DECKS.undertow),
  club('normal', STARTER_DECKS.wildfire),
  club('normal', STARTER_DECKS.overload),
  club('normal', STARTER_DECKS.rockfall),
  club('hard', DREAM_CLUB),
  club('hard', FROST_CLUB),
  club('hard', STARTER_DECKS.nightfall),
  stage('champion', 'hard', CHAMPION),
];
