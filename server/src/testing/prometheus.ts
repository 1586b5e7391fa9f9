import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { listenOnLoopback } from './postgres-server.ts';

export const DEPLOY = fileURLToPath(new URL('../../deploy/', import.meta.url));

const answerShape = z.object({ data: z.unknown().optional(), error: z.string().optional() });

interface Prometheus {
  /** Calls its HTTP API, and throws what it refuses, such as a query that does not parse. */
  ask(call: string, parameters?: Record<string, string>): Promise<unknown>;
  stop(): Promise<void>;
}

export function hasPrometheus(): boolean {
  return ['prometheus', 'promtool'].every((program) => !spawnSync(program, ['--version']).error);
}

/** Runs the shipped configuration on loopback, but quicker, and with this port as its only target. */
export async function startPrometheus(targetPort: string): Promise<Prometheus> {
  const folder = await mkdtemp(join(tmpdir(), 'arcadehub-prometheus-'));
  const config = (await readFile(join(DEPLOY, 'prometheus.yml'), 'utf8'))
    .replace(/targets: \[.*\]/g, `targets: ['127.0.0.1:${targetPort}']`)
    .replace(/_interval: \w+/g, '_interval: 500ms');
  if (config.includes(':8080')) throw new Error('A target was not replaced.');
  await writeFile(join(folder, 'prometheus.yml'), config);
  await copyFile(join(DEPLOY, 'alerts.yml'), join(folder, 'alerts.yml'));

  const probe = createServer();
  const address = `127.0.0.1:${await listenOnLoopback(probe)}`;
  await once(probe.close(), 'close');
  const flags = ['--config.file=prometheus.yml', '--storage.tsdb.path=data'];
  const child = spawn('prometheus', [...flags, `--web.listen-address=${address}`], { cwd: folder });
  const exited = once(child, 'exit');
  await new Promise<void>((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (chunk: Buffer) => {
      log += chunk.toString();
      if (log.includes('Server is ready')) resolve();
    });
    exited.then(() => {
      reject(new Error(`Prometheus did not start: ${log}`));
    }, reject);
  });

  return {
    async ask(call, parameters) {
      const query = new URLSearchParams(parameters).toString();
      const response = await fetch(`http://${address}/api/v1/${call}?${query}`);
      const { data, error } = answerShape.parse(await response.json());
      if (error) throw new Error(`${JSON.stringify(parameters)}: ${error}`);
      return data;
    },
    async stop() {
      child.kill('SIGKILL');
      await exited;
      await rm(folder, { recursive: true, force: true });
    },
  };
}
