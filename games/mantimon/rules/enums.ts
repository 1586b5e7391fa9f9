export const CARD_TYPES = ['creature', 'trainer', 'energy'] as const;

/** A new energy type is added here, and needs an energy card in the set. */
export const ENERGY_TYPES = [
  'leaf',
  'ember',
  'tide',
  'spark',
  'stone',
  'frost',
  'dream',
  'shade',
  'colourless',
] as const;
export type EnergyType = (typeof ENERGY_TYPES)[number];

export const STAGES = ['basic', 'stage1', 'stage2'] as const;

export type TurnPhase = 'setup' | 'draw' | 'main' | 'attack' | 'end';

export const STATUSES = ['poisoned', 'burned', 'asleep', 'paralysed', 'confused'] as const;
export type Status = (typeof STATUSES)[number];

export const TRAINER_TYPES = ['item', 'supporter', 'stadium', 'tool'] as const;
export type TrainerType = (typeof TRAINER_TYPES)[number];

export type ChoiceKind =
  | 'bonusDraw'
  | 'placement'
  | 'promote'
  | 'prize'
  | 'target'
  | 'search'
  | 'discard'
  | 'energy'
  | 'recover';
