// Plays the conformance suite on a game that is about to be added, apart from the server.
import { parentPort } from 'node:worker_threads';
import { checkGame } from '#shared/kit/conformance/check-game';
import type { Manifest } from '#shared/kit/manifest';
import { asGame } from './catalog.ts';
import { runBundle } from './load-package.ts';

export interface CheckRequest {
  manifest: Manifest;
  code: string;
  records: Record<string, unknown>;
}

/** Empty when it passes. */
function problemOf({ manifest, code, records }: CheckRequest): string {
  try {
    const { handler } = asGame(manifest.id, manifest, runBundle(code, manifest.id));
    const [failure] = checkGame(handler, manifest.metadata, records);
    return failure ? `it fails the "${failure.check}" check. ${failure.message}` : '';
  } catch (error) {
    return `it cannot be loaded. ${String(error)}`;
  }
}

if (parentPort)
  parentPort.once('message', (request: CheckRequest) =>
    parentPort?.postMessage(problemOf(request)),
  );
else process.once('message', (request: CheckRequest) => process.send?.(problemOf(request)));
