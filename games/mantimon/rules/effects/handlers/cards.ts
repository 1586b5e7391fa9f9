import { cardOf, isBasic, type CardDefinition } from '../../cards.ts';
import { putIntoPlay } from '../../creatures.ts';
import { opponentOf, playerAt } from '../../state.ts';
import {
  drawCards as draw,
  moveCards,
  removeCard,
  roomInHand,
  roomOnBench,
  shuffleDeck,
} from '../../zones.ts';
import { done, type EffectUser, type Handler } from '../context.ts';
import type { EffectOf } from '../effect.ts';

/** A trainer that is being judged is still in the hand, but will have left it. */
function leaving({ origin }: EffectUser): number {
  return origin === 'trainer' ? 1 : 0;
}

function willHaveRoom(user: EffectUser): boolean {
  const { state, player } = user;
  return player.hand.length - leaving(user) < (state.rules.deck.handLimit ?? Infinity);
}

function creaturesInDiscard({ state, player }: EffectUser): string[] {
  return player.discard.filter((id) => cardOf(state.cards, id).type === 'creature');
}

export const drawCards: Handler<EffectOf<'draw_cards'>> = {
  couldWork: (user) => user.player.deck.length > 0 && willHaveRoom(user),
  run({ state, seat, player, parameters }) {
    const amount = draw(state, player, parameters.count);
    return done('drew', amount > 0 ? [{ seat, amount }] : []);
  },
};

/** Whoever discards chooses what. */
export const discardCards: Handler<EffectOf<'discard_cards'>> = {
  couldWork: (user, { who }) =>
    who === 'self'
      ? user.player.hand.length > leaving(user)
      : playerAt(user.state, opponentOf(user.seat)).hand.length > 0,
  run({ state, seat: user, parameters: { who, count }, answer }) {
    const seat = who === 'self' ? user : opponentOf(user);
    const { hand, discard } = playerAt(state, seat);
    if (!answer)
      return { question: { seat, kind: 'discard', options: [...hand], min: count, max: count } };
    moveCards(answer, hand, discard);
    return done('discarded', answer.length > 0 ? [{ seat, cards: answer }] : []);
  },
};

const FINDS: Record<EffectOf<'search_deck'>['find'], (card: CardDefinition) => boolean> = {
  basicToBench: isBasic,
  basic: isBasic,
  evolution: (card) => card.type === 'creature' && card.stage !== 'basic',
  creature: (card) => card.type === 'creature',
  trainer: (card) => card.type === 'trainer',
};

/** The candidates are shown sorted, so that they tell nothing of the deck's order. */
export const searchDeck: Handler<EffectOf<'search_deck'>> = {
  couldWork: (user, { find }) =>
    user.player.deck.length > 0 &&
    (find === 'basicToBench' ? roomOnBench(user.state, user.player) > 0 : willHaveRoom(user)),
  run({ state, seat, player, parameters: { find, count }, answer, random }) {
    const toBench = find === 'basicToBench';
    if (!answer) {
      const options = player.deck.filter((id) => FINDS[find](cardOf(state.cards, id))).sort();
      const max = Math.min(count, (toBench ? roomOnBench : roomInHand)(state, player));
      return { question: { seat, kind: 'search', options, min: 0, max } };
    }
    for (const card of answer) {
      removeCard(player.deck, card);
      if (toBench) putIntoPlay(state, player, card);
      else player.hand.push(card);
    }
    shuffleDeck(player, random);
    const amount = answer.length;
    return toBench
      ? done('searched', [{ seat, amount, cards: answer }])
      : { success: true, message: 'searched', changes: [{ seat, amount }], secret: answer };
  },
};

export const recoverCards: Handler<EffectOf<'recover_cards'>> = {
  couldWork: (user) => creaturesInDiscard(user).length > 0 && willHaveRoom(user),
  run(context) {
    const { state, seat, player, parameters, answer } = context;
    if (!answer) {
      const max = Math.min(parameters.count, roomInHand(state, player));
      return {
        question: { seat, kind: 'recover', options: creaturesInDiscard(context), min: 1, max },
      };
    }
    moveCards(answer, player.discard, player.hand);
    return done('recovered', answer.length > 0 ? [{ seat, cards: answer }] : []);
  },
};
