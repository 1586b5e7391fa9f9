const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

function mixText(hash: number, text: string): number {
  let mixed = hash;
  for (let index = 0; index < text.length; index++) {
    mixed = Math.imul(mixed ^ text.charCodeAt(index), FNV_PRIME);
  }
  return Math.imul(mixed, FNV_PRIME);
}

function mix(hash: number, value: unknown): number {
  if (Array.isArray(value)) return mixText(value.reduce<number>(mix, mixText(hash, '[')), ']');
  if (typeof value !== 'object' || value === null)
    return mixText(hash, JSON.stringify(value ?? null));
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .sort(([one], [other]) => (one < other ? -1 : 1));
  let mixed = mixText(hash, '{');
  for (const [name, field] of fields) mixed = mix(mixText(mixed, name), field);
  return mixText(mixed, '}');
}

/** A 32-bit FNV-1a fingerprint of plain JSON, whatever the order of its keys. Not a signature. */
export function checksum(value: unknown): number {
  return mix(FNV_OFFSET, value) >>> 0;
}
