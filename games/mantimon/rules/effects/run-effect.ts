import { creaturesOf } from '../creatures.ts';
import type { PlayContext } from '../events.ts';
import { ask, playerAt, type CardInstance, type EffectStep, type MantimonState } from '../state.ts';
import type { EffectUser, Question, Targeted } from './context.ts';
import type { Effect } from './effect.ts';
import { handlerOf } from './registry.ts';
import { candidatesFor, isChosen, ownerOf } from './targets.ts';

function eligible(effect: Extract<Effect, { target: unknown }>, user: EffectUser): CardInstance[] {
  const handler = handlerOf(effect);
  return candidatesFor(effect.target, user).filter(
    (creature) => handler.appliesTo?.(creature, effect) ?? true,
  );
}

/** Whether an effect could do anything now. A trainer or an ability that could not is refused. */
export function couldWork(effect: Effect, user: EffectUser): boolean {
  if (effect.handler === 'coin_flip') {
    return [...effect.heads, ...effect.tails].some((branch) => couldWork(branch, user));
  }
  if ('target' in effect && eligible(effect, user).length === 0) return false;
  return handlerOf(effect).couldWork?.(user, effect) ?? true;
}

function userOf(state: MantimonState, { seat, source: id, origin }: EffectStep): EffectUser {
  const player = playerAt(state, seat);
  const source =
    id === null ? player.active : creaturesOf(player).find((creature) => creature.id === id);
  return { state, seat, player, source: source ?? undefined, origin };
}

function targetsOf(
  { effect, seat, target: chosen }: EffectStep,
  user: EffectUser,
): Targeted[] | Question {
  if (!('target' in effect)) return [];
  const creatures = eligible(effect, user).filter(
    ({ id }) => chosen === undefined || id === chosen,
  );
  if (isChosen(effect.target) && creatures.length > 1) {
    return {
      question: {
        seat,
        kind: 'target',
        options: creatures.map(({ id }) => String(id)),
        min: 1,
        max: 1,
      },
    };
  }
  return creatures.map((creature) => ({ seat: ownerOf(effect.target, seat), creature }));
}

/** The steps that will run some effects of one card. */
export function stepsOf(
  effects: readonly Effect[],
  { seat, origin, card, source }: Pick<EffectStep, 'seat' | 'origin' | 'card' | 'source'>,
): EffectStep[] {
  return effects.map((effect) => ({ step: 'effect', effect, seat, origin, card, source }));
}

/** Runs an effect, or puts its question and leaves it at the head of the agenda for the answer. */
export function runEffect(state: MantimonState, step: EffectStep, context: PlayContext): void {
  const { effect, seat, origin, card, source, answer } = step;
  const user = userOf(state, step);
  const targets = targetsOf(step, user);
  const result =
    'question' in targets
      ? targets
      : handlerOf(effect).run({
          // Spreading `user` here costs a seventh of a whole match's time.
          state,
          seat,
          player: user.player,
          source: user.source,
          origin,
          parameters: effect,
          targets,
          random: context.random,
          answer,
        });

  if ('question' in result) {
    const asked = ask(state, { handler: effect.handler, card, ...result.question });
    state.agenda.unshift(asked ? step : { ...step, answer: [] });
    return;
  }
  for (const change of result.changes) context.emit({ type: result.message, ...change });
  if (!result.success) context.emit({ type: 'noEffect', seat, card });
  if (result.secret?.length) context.emit({ type: 'gotCards', seat, cards: result.secret }, [seat]);
  if (result.then) state.agenda.unshift(...stepsOf(result.then, { seat, origin, card, source }));
}
