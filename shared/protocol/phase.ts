export type Phase = 'waiting' | 'countdown' | 'playing' | 'paused' | 'finished';
