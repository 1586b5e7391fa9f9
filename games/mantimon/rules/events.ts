import type { Context } from '#shared/kit/rules';
import type { Status } from './enums.ts';

/** Each is the key of a line in the match log. */
export type MessageKey =
  | 'goesFirst'
  | 'redrew'
  | 'revealed'
  | 'turnBegan'
  | 'drew'
  | 'overdrew'
  | 'playedCreature'
  | 'evolved'
  | 'attachedEnergy'
  | 'playedTrainer'
  | 'usedAbility'
  | 'attacked'
  | 'retreated'
  | 'passed'
  | 'timedOut'
  | 'flipped'
  | 'damaged'
  | 'healed'
  | 'statusApplied'
  | 'statusRemoved'
  | 'discarded'
  | 'discardedEnergy'
  | 'searched'
  | 'gotCards'
  | 'recovered'
  | 'boosted'
  | 'guarded'
  | 'switchedIn'
  | 'noEffect'
  | 'knockedOut'
  | 'scored'
  | 'ended';

/** The blanks of a line in the log. */
export interface Change {
  /** Whose card or deed it is. */
  seat: number;
  /** The creature concerned, by instance id; `card` is then its definition. */
  creature?: number;
  card?: string;
  cards?: string[];
  /** Of an attack or an ability. */
  name?: string;
  amount?: number;
  status?: Status;
  heads?: boolean;
  /** Whether weakness or resistance counted. */
  affinity?: 'weak' | 'resists';
}

export interface MantimonEvent extends Change {
  type: MessageKey;
}

export type PlayContext = Context<MantimonEvent>;
