import { gzipSync } from 'node:zlib';
import { packTar, type TarEntry } from 'modern-tar';
import { playBotMatch } from '#shared/kit/bot-seats';
import { asGame } from '#server/records/games/catalog';
import { runBundle } from '#server/records/games/load-package';

const genius = { funStack: '', perspectives: '' };

/** Whoever first counts to `goal` wins. */
const codeFor = (id: string, goal: number): string => `
const { schema, t } = require('@colyseus/schema');
const z = require('zod');
exports.default = {
  createBot: () => ({ act: () => ({ add: 1 }) }),
  rules: {
    id: '${id}', version: 1, ticksPerSecond: 10, defaultTimeLimit: 60,
    settings: z.object({}), input: z.strictObject({ add: z.literal(1) }),
    viewSchema: schema({ counts: t.array('uint8') }, 'Counts'),
    setup: ({ seats }) => ({ counts: Array(seats).fill(1), over: false }),
    refusal: () => undefined,
    apply(state, { type, seat }) {
      if (type === 'input') state.counts[seat]++;
      if (type === 'forfeit') state.counts[seat] = 0;
      state.over = type === 'timeUp' || state.counts.some((count) => count === 0 || count >= ${goal});
    },
    view: ({ counts }) => ({ counts: [...counts] }),
    outcome: ({ counts, over }) => over ? counts.map((score) => ({ score, place: 1 + counts.filter((other) => other > score).length })) : undefined,
  },
};`;

const clientFor = (code: string): string => `export const babylon = [];
export function run(require, _, exports = {}) {
  ${code}
  const client = { ...exports.default, actions: [], scoreboard: () => [], connect: ({ stage }) => stage.fit({ width: 1, height: 1 }) };
  return { entry: { client: async () => client, pages: {} }, mount: (_, target) => (target.append('Counting'), { update() {}, remove() {} }) };
}`;

interface Changes {
  id?: string;
  title?: string;
  goal?: number;
  kit?: number;
  /** Added to its server's code. */
  code?: string;
  entries?: TarEntry[];
}

/** A small game's package, as `arcadehub game pack` lays one out. */
export async function countingGame({
  id = 'count-up',
  title = 'Count Up',
  goal = 3,
  kit = 1,
  code = '',
  entries = [],
}: Changes = {}): Promise<Buffer<ArrayBuffer>> {
  const metadata = { title, description: 'Count.', genre: 'race', minPlayers: 2, maxPlayers: 2 };
  const manifest = {
    id,
    version: `${goal}.0.0`,
    entryPoint: '',
    metadata,
    leaderboards: ['elo'],
    genius,
  };
  const { handler } = asGame(id, manifest, runBundle(codeFor(id, goal), id));
  const match = playBotMatch(handler, { seed: 1, levels: ['easy', 'easy'] });
  const files = {
    'listing.json': JSON.stringify({ kit, manifest, locales: { en: { title } }, hasPicker: false }),
    'records.json': JSON.stringify({
      first: { checksum: match.checksum(), record: match.record() },
    }),
    'server.cjs': codeFor(id, goal) + code,
    'client/index.js': clientFor(codeFor(id, goal)),
    'client/index.css': '',
  };
  const own = Object.entries(files).map(([name, body]) => ({
    header: { name: `package/dist/${name}`, size: body.length },
    body,
  }));
  return gzipSync(await packTar([...own, ...entries]));
}
