import { schema, t } from '@colyseus/schema';
import { describeFields } from '#shared/kit/describe';
import type { ViewOf } from '#shared/kit/rules';
import type { HandlerName } from './effects/effect.ts';
import type { ChoiceKind, Status, TurnPhase } from './enums.ts';
import { choiceOf, playerAt, type CardInstance, type Ending, type MantimonState } from './state.ts';

const CreatureSchema = schema(
  {
    id: t.uint16(),
    card: t.string(),
    under: t.array('string'),
    damage: t.uint32(),
    energy: t.array('string'),
    tools: t.array('string'),
    statuses: t.array<Status>('string'),
    playedOnTurn: t.uint16(),
    guard: t.uint32(),
    abilitiesUsed: t.array('uint8'),
  },
  'Creature',
);
describeFields(CreatureSchema, {
  id: 'Stays the same while it is in play.',
  card: "A card's id, which the match's `content` defines.",
  under: 'The cards that it evolved from.',
  damage: 'Damage taken.',
  energy: 'The energy cards attached.',
  tools: 'The tools attached.',
  statuses: 'Its conditions, such as being asleep.',
  playedOnTurn: 'The turn on which it was played or last evolved.',
  guard: 'How much less damage it takes from attacks for now.',
  abilitiesUsed: 'Its abilities used this turn, by index.',
});

const FlagsSchema = schema(
  {
    attachments: t.uint8(),
    supporters: t.uint8(),
    stadiums: t.uint8(),
    items: t.uint8(),
    retreated: t.boolean(),
    boost: t.uint32(),
  },
  'TurnFlags',
);
describeFields(FlagsSchema, {
  attachments: 'Energy attached this turn.',
  supporters: 'Supporters played this turn.',
  stadiums: 'Stadiums played this turn.',
  items: 'Items played this turn.',
  retreated: 'Whether it has retreated this turn.',
  boost: "Damage added to this turn's attack.",
});

const SideSchema = schema(
  {
    active: t.ref(CreatureSchema).optional(),
    bench: t.array(CreatureSchema),
    discard: t.array('string'),
    energyZone: t.array('string'),
    handCount: t.uint8(),
    deckCount: t.uint8(),
    prizeCount: t.uint8(),
    energyDeckCount: t.uint8(),
    faceDownCount: t.uint8(),
    shownHand: t.array('string'),
    redraws: t.uint16(),
    score: t.uint16(),
    flags: t.ref(FlagsSchema),
    choosing: t.string<ChoiceKind>().optional(),
  },
  'Side',
);
describeFields(SideSchema, {
  active: 'The creature in slot 0, which fights.',
  bench: 'The creatures in slots 1 and up.',
  discard: 'The discard pile.',
  energyZone: 'Energy that can be attached.',
  handCount: 'Cards in hand.',
  deckCount: 'Cards in the deck.',
  prizeCount: 'Prize cards left.',
  energyDeckCount: 'Cards in the energy deck.',
  faceDownCount: 'Creatures placed face down during setup.',
  shownHand: 'The last opening hand that had no basic; only during setup.',
  redraws: 'How many such hands there were.',
  score: 'Points from knockouts.',
  flags: 'What has been done this turn.',
  choosing: 'The kind of choice that this player has to make.',
});

export const PublicSchema = schema(
  {
    turn: t.uint16(),
    current: t.uint8(),
    phase: t.string<TurnPhase>(),
    stadium: t.string().optional(),
    stadiumOwner: t.uint8().optional(),
    sides: t.array(SideSchema),
    ending: t.string<Ending>().optional(),
    winner: t.uint8().optional(),
  },
  'MantimonView',
);
describeFields(PublicSchema, {
  turn: "The turn's number.",
  current: 'The seat whose turn it is.',
  phase: 'The part of the turn. Actions are taken in "main".',
  stadium: 'The stadium card in play.',
  stadiumOwner: 'The seat that played it.',
  sides: 'By seat.',
  ending: 'Why the match ended.',
  winner: 'The seat that won. Absent in a draw.',
});

const ChoiceSchema = schema(
  {
    id: t.uint32(),
    kind: t.string<ChoiceKind>(),
    options: t.array('string'),
    min: t.uint8(),
    max: t.uint8(),
    handler: t.string<HandlerName>().optional(),
    card: t.string().optional(),
  },
  'Choice',
);
describeFields(ChoiceSchema, {
  id: 'Tells one choice from the next.',
  kind: 'What is being chosen.',
  options:
    'Cards, or the ids of creatures in play, or blanks for face-down cards. An answer gives indexes into this.',
  min: 'The fewest picks.',
  max: 'The most picks.',
  handler: 'The effect that asks.',
  card: 'The card that asks.',
});

export const PrivateSchema = schema(
  { hand: t.array('string'), faceDown: t.array('string'), choice: t.ref(ChoiceSchema).optional() },
  'MantimonSecrets',
);
describeFields(PrivateSchema, {
  hand: 'Your cards.',
  faceDown: 'Your creatures that are not yet shown.',
  choice: 'What you must answer before anything else.',
});

export type PublicView = ViewOf<typeof PublicSchema>;
export type SideView = ViewOf<typeof SideSchema>;
export type PrivateView = ViewOf<typeof PrivateSchema>;

export function copyCreature(creature: CardInstance): CardInstance {
  const { id, card, under, damage, energy, tools, statuses, playedOnTurn, guard, abilitiesUsed } =
    creature;
  return {
    id,
    card,
    under: [...under],
    damage,
    energy: [...energy],
    tools: [...tools],
    statuses: [...statuses],
    playedOnTurn,
    guard,
    abilitiesUsed: [...abilitiesUsed],
  };
}

function sideOf(state: MantimonState, seat: number): SideView {
  const player = playerAt(state, seat);
  const choice = choiceOf(state, seat);
  return {
    ...(player.active && { active: copyCreature(player.active) }),
    bench: player.bench.map(copyCreature),
    discard: [...player.discard],
    energyZone: [...player.energyZone],
    handCount: player.hand.length,
    deckCount: player.deck.length,
    prizeCount: player.prizes.length,
    // Where energy is made, its length would tell how many types the deck declares.
    energyDeckCount: state.rules.energy.source === 'deck' ? player.energyDeck.length : 0,
    faceDownCount: player.faceDown.length,
    shownHand: [...(player.redrawn.at(-1) ?? [])],
    redraws: player.redrawn.length,
    score: player.score,
    flags: { ...player.flags },
    ...(choice && { choosing: choice.kind }),
  };
}

/**
 * What anyone may know: the table, the discard piles, the scores and all counts.
 *
 * @example publicView(state).sides[1].handCount // 7
 */
export function publicView(state: MantimonState): PublicView {
  const { turn, current, phase, stadium, result } = state;
  const winner = result?.winner ?? undefined;
  return {
    turn,
    current,
    phase,
    ...(stadium && { stadium: stadium.card, stadiumOwner: stadium.owner }),
    sides: [sideOf(state, 0), sideOf(state, 1)],
    ...(result && { ending: result.ending }),
    ...(winner !== undefined && { winner }),
  };
}

/**
 * What only one seat may know: its hand, its face-down creatures and the choice that it faces.
 *
 * @example privateView(state, 0).hand // ['budmant', 'berry-tonic']
 */
export function privateView(state: MantimonState, seat: number): PrivateView {
  const { hand, faceDown } = playerAt(state, seat);
  const view: PrivateView = { hand: [...hand], faceDown: [...faceDown] };
  const open = choiceOf(state, seat);
  if (open) {
    const { seat: _, options, ...choice } = open;
    view.choice = { ...choice, options: [...options] };
  }
  return view;
}
