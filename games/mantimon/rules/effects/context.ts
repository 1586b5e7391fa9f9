import type { Random } from '#shared/kit/random';
import type { Change, MessageKey } from '../events.ts';
import type { CardInstance, Choice, EffectStep, MantimonState, Player } from '../state.ts';
import type { Effect } from './effect.ts';

/** Who uses an effect. This much is known before it runs, and none of it is hidden from them. */
export interface EffectUser {
  state: MantimonState;
  seat: number;
  player: Player;
  /** The creature whose attack or ability it is; for a trainer, the active one. */
  source: CardInstance | undefined;
  origin: EffectStep['origin'];
}

export interface Targeted {
  /** The creature's owner. */
  seat: number;
  creature: CardInstance;
}

/** All that a handler gets. */
export interface EffectContext<Parameters extends Effect = Effect> extends EffectUser {
  parameters: Parameters;
  /** Those of the effect's targets that it applies to; empty for an effect that has none. */
  targets: Targeted[];
  random: Random;
  /** The options picked, when the handler runs again after its `question`. */
  answer: string[] | undefined;
}

export interface EffectResult {
  success: boolean;
  message: MessageKey;
  /** A line in the match log for each. */
  changes: Change[];
  /** Cards that went to the hand unseen, of which only the player is told. */
  secret?: string[];
  /** Effects to run next. */
  then?: Effect[];
}

/** The handler cannot go on until someone has chosen. With no options, it is answered with none. */
export interface Question {
  question: Pick<Choice, 'seat' | 'kind' | 'options' | 'min' | 'max'>;
}

/**
 * Carries out one kind of effect.
 *
 * @example
 * const drawCards: Handler<EffectOf<'draw_cards'>> = {
 *   run: ({ state, seat, player, parameters }) =>
 *     done('drew', [{ seat, amount: drawCards(state, player, parameters.count) }]),
 * };
 */
export interface Handler<Parameters extends Effect = Effect> {
  /** Whether it would do anything to this creature. Others are not offered as targets. */
  appliesTo?(creature: CardInstance, parameters: Parameters): boolean;
  /** Whether it could do anything now, judged only by what its user may know. */
  couldWork?(user: EffectUser, parameters: Parameters): boolean;
  run(context: EffectContext<Parameters>): EffectResult | Question;
}

/** A success, unless nothing changed. */
export function done(message: MessageKey, changes: Change[]): EffectResult {
  return { success: changes.length > 0, message, changes };
}
