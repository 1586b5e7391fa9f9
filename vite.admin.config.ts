import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { builtInGames } from './tools/build/built-in-games.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The admin dashboard is a build of its own, so that players download none of it. */
export default defineConfig({
  root: fromRoot('client/admin'),
  // Outside /admin, where everything needs the token: these files draw the sign-in too.
  base: '/sign-in-assets/',
  plugins: [svelte({ configFile: fromRoot('svelte.config.js') }), builtInGames(fromRoot('games'))],
  resolve: { alias: [{ find: /^zod$/, replacement: fromRoot('client/src/zod.ts') }] },
  build: {
    outDir: fromRoot('dist/admin'),
    emptyOutDir: true,
    // Nothing becomes a data: URL, so the content security policy can stay strict.
    assetsInlineLimit: 0,
  },
});
