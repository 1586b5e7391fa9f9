/**
 * A list that slid along, like a queue, is cheaper to shift and push than to rewrite by index.
 *
 * @returns how many items to drop from the front of `before`, so that the rest are the start of
 *   `after`; 0 when rewriting takes no more changes; undefined when the lists are equal
 */
export function slideBetween(
  before: readonly unknown[],
  after: readonly unknown[],
): number | undefined {
  let rewrites = Math.abs(before.length - after.length);
  const common = Math.min(before.length, after.length);
  for (let index = 0; index < common; index++) if (before[index] !== after[index]) rewrites++;
  if (rewrites === 0) return undefined;

  for (let dropped = before.length - common; dropped < before.length; dropped++) {
    const pushes = after.length - (before.length - dropped);
    if (dropped + pushes >= rewrites) break;
    let kept = dropped;
    while (kept < before.length && before[kept] === after[kept - dropped]) kept++;
    if (kept === before.length) return dropped;
  }
  return 0;
}
