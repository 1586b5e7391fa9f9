/** After a longer stall the lost time is given up, since nobody could steer through it. */
const MAX_CATCH_UP_PERIODS = 3;

/**
 * Calls back once a period. Each deadline follows from the last, so a late timer adds no drift.
 *
 * @returns a function that stops it
 */
export function setSteadyInterval(periodMs: number, listener: () => void): () => void {
  let deadline = performance.now();
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    const now = performance.now();
    if (now - deadline > MAX_CATCH_UP_PERIODS * periodMs) deadline = now;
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
