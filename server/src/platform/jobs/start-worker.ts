import { getPriority, setPriority } from 'node:os';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';

/** Runs one of our modules in a thread. @param module its address, with no extension */
export function startWorker(module: URL): Worker {
  const extension = extname(import.meta.url);
  const file = new URL(module.href + extension);
  if (extension === '.js') return new Worker(file, { execArgv: [] });
  // In a checkout, where a worker does not inherit the TypeScript loader.
  const script = `import('tsx/esm/api').then((tsx) => (tsx.register(), import(${JSON.stringify(file)})))`;
  return new Worker(script, { eval: true, execArgv: [] });
}

/** For a worker, to give way to the ticks. Only on Linux is a priority a thread's, and not the process's. */
export function lowerPriority(): void {
  if (process.platform === 'linux') setPriority(Math.max(getPriority(), 10));
}
