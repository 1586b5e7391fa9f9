import { at } from '#shared/kit/at';

export function median(values: readonly number[]): number {
  return at(
    values.toSorted((one, other) => one - other),
    values.length >> 1,
  );
}
