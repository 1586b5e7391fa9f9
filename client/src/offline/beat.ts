/** After a longer stall the lost time is given up, since nobody could steer through it. */
const MOST_BEATS_CAUGHT_UP = 3;

/**
 * Calls back once a period. Each deadline follows from the last, so a late timer adds no drift.
 *
 * @returns a function that stops it
 */
export function onBeat(periodMs: number, listener: () => void): () => void {
  let deadline = performance.now();
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    const now = performance.now();
    if (now - deadline > MOST_BEATS_CAUGHT_UP * periodMs) deadline = now;
    deadline += periodMs;
    timer = setTimeout(
      () => {
        wait();
        listener();
      },
      Math.max(0, Math.ceil(deadline - now)),
    );
  };
  wait();
  return () => {
    clearTimeout(timer);
  };
}
