/** The item at an index that must exist. A miss is a bug, so it throws. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) {
    throw new RangeError(`There is no item ${String(index)} among ${String(items.length)}.`);
  }
  return item;
}
