import type { Progress } from '#server/platform/backup/stored-data';
import { SECOND } from '#server/platform/time/clock';

const TERMINAL_MS = SECOND / 10;
const LOG_MS = 2 * SECOND;
const CLEAR_LINE = '\r\x1b[K';

interface Output {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** Shows a job's progress: on one line of a terminal, and elsewhere as plain lines now and then. */
export async function showProgress<Result>(
  job: (progress: Progress) => Promise<Result>,
  output: Output = process.stderr,
): Promise<Result> {
  let shown = { step: '', at: 0 };
  try {
    return await job((step, detail) => {
      const at = performance.now();
      if (step === shown.step && at - shown.at < (output.isTTY ? TERMINAL_MS : LOG_MS)) return;
      shown = { step, at };
      const line = detail ? `${step}: ${detail}` : step;
      output.write(output.isTTY ? CLEAR_LINE + line : `${line}\n`);
    });
  } finally {
    if (output.isTTY) output.write(CLEAR_LINE);
  }
}
