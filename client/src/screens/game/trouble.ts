/** Why a game cannot be shown. Each has its text under `game.trouble`. */
export type Trouble = 'noWebGl' | 'notLoaded' | 'broken' | 'contextLost';
