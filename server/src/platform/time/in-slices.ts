import { setImmediate } from 'node:timers/promises';

/** Goes through a long list, and lets ticks run between its slices. The first is done at once. */
export async function inSlices<Item>(
  items: readonly Item[],
  size: number,
  serve: (slice: Item[]) => void,
): Promise<void> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await setImmediate();
    serve(items.slice(start, start + size));
  }
}
