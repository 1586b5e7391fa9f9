import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, Program } from './program.ts';
import type { Service } from './service.ts';

const SHIPPED = new URL('../../deploy/nginx.conf', import.meta.url);

/** Runs the shipped configuration on loopback, in front of the two servers at these URLs. */
export async function startNginx(port: number, servers: readonly string[]): Promise<Service> {
  const path = findProgram('nginx');
  if (path === undefined) throw new Error('nginx was not found.');
  const cwd = await mkdtemp(join(tmpdir(), 'arcadehub-nginx-'));
  const config = servers
    .reduce(
      (text, url, index) => text.replaceAll(`server${index + 1}:5050`, new URL(url).host),
      await readFile(SHIPPED, 'utf8'),
    )
    .replace('listen 5050;', `listen 127.0.0.1:${port};`)
    .replaceAll('/tmp/', `${cwd}/`)
    .replace('/dev/stdout', join(cwd, 'access.log'));
  if (/\b5050\b/.test(config)) throw new Error('An address was not replaced.');
  await writeFile(join(cwd, 'nginx.conf'), config);

  // As one process, so that no worker is left behind. The notice says that it listens.
  const globals = 'daemon off; master_process off; error_log stderr notice;';
  const flags = ['-p', cwd, '-c', join(cwd, 'nginx.conf'), '-g', globals];
  const nginx = new Program([path, ...flags], 'getrlimit(RLIMIT_NOFILE)', { cwd });
  await nginx.start();
  return {
    url: `http://127.0.0.1:${port}`,
    stop: () => nginx.end(),
    start: () => nginx.start(),
    dispose: () => nginx.end().then(() => rm(cwd, { recursive: true, force: true })),
  };
}
