/** A version 4 UUID. Over plain HTTP there is no `crypto.randomUUID`. */
export function randomId(): string {
  const pick = (digits: string): string => {
    const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
    return digits.charAt(byte % digits.length);
  };
  return 'xxxxxxxx-xxxx-4xxx-vxxx-xxxxxxxxxxxx'.replace(/[xv]/g, (place) =>
    pick(place === 'v' ? '89ab' : '0123456789abcdef'),
  );
}
