/** Does a job so many times, a few at once. */
export async function inLanes(
  times: number,
  lanes: number,
  job: (index: number, lane: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  await Promise.all(
    Array.from({ length: lanes }, async (_, lane) => {
      while (next < times) await job(next++, lane);
    }),
  );
}
