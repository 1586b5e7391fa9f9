import { spawn } from 'node:child_process';
import { ROOT } from './files.js';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

/**
 * Runs a program in the checkout, on this terminal. A signal to stop reaches the program, and ends
 * this process once the program has gone.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>} its exit status
 */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
    /** @type {NodeJS.Signals | undefined} */
    let received;
    /** @param {NodeJS.Signals} signal */
    const forward = (signal) => {
      received = signal;
      child.kill(signal);
    };
    for (const signal of STOP_SIGNALS) process.on(signal, forward);
    child.on('error', reject);
    child.on('close', (status) => {
      for (const signal of STOP_SIGNALS) process.off(signal, forward);
      if (received) process.kill(process.pid, received);
      else resolve(status ?? 1);
    });
  });
}

/**
 * Runs npm. On Windows it is a batch file, which only a shell can start.
 * @param {string[]} args words that need no quoting
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>} its exit status
 */
export function runNpm(args, options) {
  return process.platform === 'win32'
    ? run(['npm', ...args].join(' '), [], { ...options, shell: true })
    : run('npm', args, options);
}

const PARENT_CHECK_MS = 250;

/**
 * npm passes a signal on to the shell that runs its script, and some shells, such as Debian's, then
 * die without passing it further. This takes the loss of that shell for the signal.
 * @returns {void}
 */
export function stopWithParent() {
  if (process.env.npm_lifecycle_event === undefined) return;
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, PARENT_CHECK_MS).unref();
}
