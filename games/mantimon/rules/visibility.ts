import { schema, t } from '@colyseus/schema';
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
    /** The last opening hand that had no basic, and how many there were; only during setup. */
    shownHand: t.array('string'),
    redraws: t.uint16(),
    score: t.uint16(),
    flags: t.ref(FlagsSchema),
    /** The kind of choice that this player has to make. */
    choosing: t.string<ChoiceKind>().optional(),
  },
  'Side',
);

export const PublicSchema = schema(
  {
    turn: t.uint16(),
    current: t.uint8(),
    phase: t.string<TurnPhase>(),
    stadium: t.string().optional(),
    stadiumOwner: t.uint8().optional(),
    sides: t.array(SideSchema),
    ending: t.string<Ending>().optional(),
    /** Absent in a draw. */
    winner: t.uint8().optional(),
  },
  'MantimonView',
);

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

export const PrivateSchema = schema(
  { hand: t.array('string'), faceDown: t.array('string'), choice: t.ref(ChoiceSchema).optional() },
  'MantimonSecrets',
);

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
