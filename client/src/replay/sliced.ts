import type { Work } from '#shared/replay/parse-replay';

const SLICE_MS = 12;

/** Does work a slice at a time, and lets the page draw and answer between slices. */
export async function sliced<Result>(work: Work<Result>, signal: AbortSignal): Promise<Result> {
  for (;;) {
    signal.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const next = work.next();
      if (next.done) return next.value;
    } while (performance.now() < deadline);
    await new Promise((resolve) => setTimeout(resolve));
  }
}
