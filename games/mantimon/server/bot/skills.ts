import type { BotLevel } from '#shared/kit/bot';
import type { MantimonState } from '../../rules/state.ts';

export interface Skill {
  /** How often it makes any legal move, other than passing, in place of its best. */
  slipPercent: number;
  /** Whether it retreats, and keeps a card back until the card makes a difference. */
  patient: boolean;
  /** Whether it weighs the opponent's next attack, and the evolutions in its own hand. */
  foresight: boolean;
}

export const SKILLS: Record<BotLevel, Skill> = {
  easy: { slipPercent: 55, patient: false, foresight: false },
  normal: { slipPercent: 12, patient: false, foresight: false },
  hard: { slipPercent: 0, patient: true, foresight: true },
};

/** All that a bot judges by. The state is imagined from its seat's views. */
export interface Outlook {
  state: MantimonState;
  seat: number;
  skill: Skill;
}
