import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { until } from './until.ts';

/** A program that the servers depend on. It keeps its URL when it is stopped and started. */
export interface Service {
  /** With the user and the password, if it has them. */
  url: string;
  stop(): Promise<unknown>;
  start(): Promise<unknown>;
  /** Ends it for good, and removes its files. */
  dispose(): Promise<unknown>;
}

const DOCKER_PATIENCE_MS = 5000;
const run = promisify(execFile);

export function dockerRunsLinux(): Promise<boolean> {
  return run('docker', ['version', '--format', '{{.Server.Os}}'], {
    timeout: DOCKER_PATIENCE_MS,
  }).then(
    ({ stdout }) => stdout.trim() === 'linux',
    () => false,
  );
}

/** @param check a command that succeeds in the container once it serves */
export function serviceIn(
  container: { getId(): string; stop(): Promise<unknown> },
  url: string,
  check: string[],
): Service {
  const id = container.getId();
  const serves = (): Promise<boolean> =>
    run('docker', ['exec', id, ...check]).then(Boolean, () => false);
  return {
    url,
    stop: () => run('docker', ['stop', '-t', '0', id]),
    start: () => run('docker', ['start', id]).then(() => until(serves, 'a container to serve')),
    dispose: () => container.stop(),
  };
}
