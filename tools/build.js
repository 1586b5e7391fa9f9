import { command } from './setup/command.js';

// npm run build [-- --out <folder>] [--only server|client]
command(async () => {
  const path = await import('node:path');
  const { parseArgs } = await import('node:util');
  const { build } = await import('./build/build.js');
  const { ROOT } = await import('./setup/files.js');
  const { values } = parseArgs({
    options: { out: { type: 'string', default: 'dist' }, only: { type: 'string' } },
  });
  await build(ROOT, { out: path.resolve(ROOT, values.out), only: values.only });
});
