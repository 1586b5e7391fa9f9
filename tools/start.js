import { command } from './setup/command.js';

command(async () => {
  const { ensureInstalled } = await import('./setup/install.js');
  const { build } = await import('./build/build.js');
  const { ROOT } = await import('./setup/files.js');
  const { stopWithParent } = await import('./setup/run.js');
  stopWithParent();
  await ensureInstalled();
  await build(ROOT);
  // In this very process, so that signals and the exit status need no passing on.
  await import(new URL('../dist/server/src/cli/arcadehub.js', import.meta.url).href);
});
