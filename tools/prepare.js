import { command } from './setup/command.js';

// npm runs this after an install in the checkout, before it packs, and when it installs from git.
command(async () => {
  const { existsSync } = await import('node:fs');
  // It also runs when a game's folder links to an installed copy, which is built already.
  if (!existsSync(new URL('build', import.meta.url))) return;
  const { ensureInstalled } = await import('./setup/install.js');
  const { build } = await import('./build/build.js');
  const { ROOT } = await import('./setup/files.js');
  if (!existsSync(new URL('../node_modules/vite', import.meta.url))) {
    if (!['pack', 'publish'].includes(process.env.npm_command ?? '')) {
      console.error('Not building, since the development dependencies are not installed.');
      return;
    }
    await ensureInstalled();
  }
  await build(ROOT);
});
