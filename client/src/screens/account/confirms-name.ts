const plain = (name: string): string =>
  name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

/** Whether someone typed their name, whatever their keyboard did to its case, spaces or accents. */
export function confirmsName(typed: string, username: string): boolean {
  return plain(typed) === plain(username);
}
