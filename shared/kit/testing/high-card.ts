import { schema, t } from '@colyseus/schema';
import * as z from 'zod';
import { at } from '../at.ts';
import type { Game } from '../game.ts';
import type { Rules, ViewOf } from '../rules.ts';
import { rankSeats } from '../standings.ts';

const CARDS = 20;
const HAND = 3;
const input = z.strictObject({ card: z.int() });
const TableSchema = schema({ turn: t.uint8(), totals: t.array('uint8') }, 'Table');
const HandSchema = schema({ hand: t.array('uint8') }, 'Hand');

interface CardState {
  turn: number;
  deck: number[];
  hands: number[][];
  totals: number[];
  out: number | null;
  timeUp: boolean;
}

type CardRules = Rules<
  object,
  CardState,
  z.infer<typeof input>,
  ViewOf<typeof TableSchema>,
  { type: 'drew'; cards: number[] }
>;

/** The smallest turn-based game with secrets: two seats take turns to score a card and draw one. */
export const cardRules: CardRules = {
  id: 'high-card',
  version: 1,
  ticksPerSecond: 0,
  defaultTimeLimit: 60,
  settings: z.strictObject({}),
  input,
  viewSchema: TableSchema,
  setup(_, random) {
    const deck = random.shuffle(Array.from({ length: CARDS }, (_, card) => card));
    const hands = [deck.splice(0, HAND), deck.splice(0, HAND)];
    return { turn: 0, deck, hands, totals: [0, 0], out: null, timeUp: false };
  },
  refusal: ({ turn, hands }, seat, { card }) =>
    turn % 2 === seat && at(hands, seat).includes(card)
      ? undefined
      : { code: 'unplayable', message: 'You cannot play that card now.' },
  apply(state, command, { emit }) {
    if (command.type === 'timeUp') state.timeUp = true;
    else if (command.type === 'forfeit') state.out = command.seat;
    else state.turn++;
    if (command.type !== 'input') return;
    const { seat, input: played } = command;
    const hand = at(state.hands, seat);
    const cards = state.deck.splice(0, 1);
    hand.splice(hand.indexOf(played.card), 1, ...cards);
    state.totals[seat] = at(state.totals, seat) + played.card;
    emit({ type: 'drew', cards }, [seat]);
  },
  view: ({ turn, totals }) => ({ turn, totals: [...totals] }),
  outcome: ({ deck, totals, out, timeUp }) =>
    deck.length === 0 || out !== null || timeUp
      ? rankSeats(totals.map((score, seat) => ({ score, merits: [seat === out ? 0 : 1, score] })))
      : undefined,
  secrets: {
    schema: HandSchema,
    view: ({ hands }, seat) => ({ hand: [...at(hands, seat)] }),
    scramble(state, seat, random) {
      state.deck = random.shuffle([...state.deck, ...at(state.hands, 1 - seat)]);
      state.hands[1 - seat] = state.deck.splice(0, HAND);
    },
  },
  waitingOn: ({ turn }) => [{ seat: turn % 2, key: `turn ${turn}`, seconds: 10 }],
};

const handShape = z.object({ hand: z.array(z.int()) });

export const highCard: Game = {
  rules: cardRules,
  createBot: ({ random }) => ({
    act: (views) => ({ card: random.choice(handShape.parse(views.private).hand) }),
  }),
};
