import { describe, test } from '@jest/globals';
import { findProgram } from './program.ts';

/** Declares tests that call `startCluster`. Without its programs they are skipped, and say why. */
export function describeWithCluster(name: string, declare: () => void): void {
  const found = {
    PostgreSQL: process.env.ARCADEHUB_POSTGRES_DESK,
    Redis: process.env.ARCADEHUB_HAS_REDIS,
    nginx: findProgram('nginx'),
  };
  const missing = Object.entries(found).flatMap(([program, sign]) => (sign ? [] : [program]));
  const title = `${name} (needs ${missing.join(', ')})`;
  if (missing.length === 0) {
    describe(name, declare);
  } else if (process.env.ARCADEHUB_NO_SKIP === '1') {
    test(title, () => {
      throw new Error(`Not found: ${missing.join(', ')}.`);
    });
  } else {
    process.stderr.write(`Skipped "${title}"\n`);
    describe.skip(title, declare);
  }
}
