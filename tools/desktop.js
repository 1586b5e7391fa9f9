import { command } from './setup/command.js';
import { forgeNodeProblem } from './desktop/forge-node.js';

// node tools/desktop.js install | start | make [Forge's options]
command(async () => {
  const [task = 'start', ...options] = process.argv.slice(2);
  const problem = task === 'install' ? undefined : forgeNodeProblem(process.versions.node);
  if (problem) throw new Error(problem);
  const { ensurePackages } = await import('./setup/install.js');
  const { DESKTOP, FORGE, STAGED_APP } = await import('./desktop/places.js');
  const { ROOT } = await import('./setup/files.js');
  const { run, stopWithParent } = await import('./setup/run.js');
  stopWithParent();
  await ensurePackages(ROOT);
  // The makers are optional packages, which an install under an older Node has left out.
  await ensurePackages(DESKTOP, task !== 'start' && !forgeNodeProblem(process.versions.node));
  if (task === 'install') return;
  const { stageApp } = await import('./desktop/stage-app.js');
  await stageApp(STAGED_APP);
  process.exitCode = await run(process.execPath, [FORGE, task, STAGED_APP, ...options], {
    cwd: DESKTOP,
  });
});
