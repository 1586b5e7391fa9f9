import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromRoot('client'),
  plugins: [svelte({ configFile: fromRoot('svelte.config.js') })],
  build: {
    outDir: fromRoot('dist/client'),
    emptyOutDir: true,
    // Nothing becomes a data: URL, so the content security policy can stay strict.
    assetsInlineLimit: 0,
    // In kB before compression. Only Babylon comes near it, and it loads with the first match.
    chunkSizeWarningLimit: 1500,
  },
});
