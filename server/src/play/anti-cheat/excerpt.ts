const MAX_VALUES = 50;
const MAX_CHARACTERS = 500;

/** The start of an untrusted message, as JSON text. Its size and its cost are both bounded. */
export function excerptOf(message: unknown): string {
  let values = 0;
  const prune = (_: string, value: unknown): unknown => {
    if (++values > MAX_VALUES) return undefined;
    return typeof value === 'bigint' ? String(value) : value;
  };
  try {
    return JSON.stringify(message ?? null, prune).slice(0, MAX_CHARACTERS);
  } catch {
    // MessagePack can carry what JSON cannot, such as a cycle.
    return '(not JSON)';
  }
}
