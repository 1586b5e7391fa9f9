import type { GameClient } from 'arcadehub/kit';
import { rules, type Board, type Input, type Settings, type State } from '../../../rules/index.ts';
import { createBot } from '../../../server/bot/index.ts';
import Overlay from '../components/overlay.svelte';

const client: GameClient<Settings, State, Input, Board> = {
  rules,
  createBot,
  actions: [],
  Overlay,
  scoreboard: ({ winner }) =>
    [0, 1].map((seat) => ({ score: Number(seat === winner), out: false })),
  // The overlay draws the board, so the stage has only its backdrop.
  connect: ({ stage }) => stage.fit({ width: 16, height: 9 }),
};
export default client;
