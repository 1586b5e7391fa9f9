import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { builtInGames } from './tools/build/built-in-games.ts';
import { serviceWorker } from './tools/build/service-worker.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** A language that loads on demand comes in one file. Its name stays with the page. */
function languageChunk(path: string): string | null {
  const language = /\/locales\/([\w-]+)(\/(?!language\.)[\w-]+)?\.json$/.exec(
    path.replaceAll('\\', '/'),
  )?.[1];
  return language === undefined || language === 'en' ? null : `language-${language}`;
}

/** Each takes what it imports, unless an earlier one has that. Large files compress better. */
const CHUNKS = [
  { name: languageChunk, debugName: 'languages' },
  { name: 'first-screen', test: /client[\\/]src[\\/]main\.ts$/ },
  { name: 'stage', test: /stage[\\/]babylon-stage\.ts$/ },
  // What every match needs, which would otherwise come in dozens of small files.
  {
    name: 'playing',
    test: /[\\/](play-screen|game-hub|name-screen|practice-screen|matchmaking-screen|room-screen|game-screen|lobby-link|class-section)\.svelte$|[\\/](other-screens|mixer|warm-up|socket)\.ts$|@colyseus[\\/]|shared[\\/](bridge|kit[\\/](standings|trig|slide|describe)\.ts)/,
  },
  {
    name: (path: string) =>
      /games[\\/]([\w-]+)[\\/]client[\\/]src[\\/]bridge[\\/]index\.ts$/.exec(path)?.[1] ?? null,
    debugName: 'large games',
    minSize: 150_000,
  },
  // Babylon would fetch the glow's shaders one by one.
  {
    name: 'glow',
    test: /stage[\\/]glow-layer\.ts$|[\\/]Shaders[\\/](glow|kernelBlur|postprocess\.)/,
  },
];

export default defineConfig({
  root: fromRoot('client'),
  plugins: [
    svelte({ configFile: fromRoot('svelte.config.js') }),
    builtInGames(fromRoot('games')),
    serviceWorker(fromRoot('client/src/offline/service-worker.ts')),
  ],
  resolve: {
    alias: [
      { find: /^zod$/, replacement: fromRoot('client/src/zod.ts') },
      { find: 'arcadehub/kit', replacement: fromRoot('shared/bridge/public-kit.ts') },
    ],
  },
  build: {
    outDir: fromRoot('dist/client'),
    emptyOutDir: true,
    // Nothing becomes a data: URL, so the content security policy can stay strict.
    assetsInlineLimit: 0,
    // In kB before compression. Only Babylon comes near it, and it loads with the first match.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      // The `playing` chunk holds some modules that are also imported on demand.
      checks: { ineffectiveDynamicImport: false },
      // Only the server tells of a view's fields.
      treeshake: { manualPureFunctions: ['describeFields'] },
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
});
