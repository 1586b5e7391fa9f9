import { command } from './setup/command.js';

command(async () => {
  const { ensureInstalled } = await import('./setup/install.js');
  const { build } = await import('./build/build.js');
  const { ROOT } = await import('./setup/files.js');
  const { run, stopWithParent } = await import('./setup/run.js');
  if (process.argv.length > 2) {
    throw new Error('npm test runs everything. For some tests only: npm run jest -- <path>');
  }
  stopWithParent();
  await ensureInstalled();
  await build(ROOT);
  process.exitCode = await run(process.execPath, ['--import', 'tsx', 'tools/test/run-suites.ts']);
});
