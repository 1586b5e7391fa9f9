import type { BotLevel } from '#shared/kit/bot';
import type { EnergyType } from '../enums.ts';
import { CLUB_DECKS } from './club-decks.ts';
import type { Recipe } from './starter-decks.ts';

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
function club(energy: keyof typeof CLUB_DECKS, level: BotLevel): CampaignStage {
  return stage(energy, level, { energy, cards: CLUB_DECKS[energy] });
}

/** The campaign, in the order in which it opens. */
export const STAGES: readonly CampaignStage[] = [
  stage('lesson', 'easy', SPARRING),
  club('leaf', 'easy'),
  club('tide', 'easy'),
  club('ember', 'normal'),
  club('spark', 'normal'),
  club('stone', 'normal'),
  club('dream', 'hard'),
  club('frost', 'hard'),
  club('shade', 'hard'),
  stage('champion', 'hard', CHAMPION),
];
