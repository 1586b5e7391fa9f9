import unhomoglyph from 'unhomoglyph';

/** Down, up and down again, so that ẞ, ß and SS all meet. */
export function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase();
}

/** The text with each letter replaced by the one that stands for all that look like it (UTS 39). */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFKD').replace(/\p{DI}/gu, '')).normalize('NFD');
}

/**
 * Two names clash when either key is the same. A single key would not do: I is a capital i and
 * looks like l, so it would have to take Mei and Mel for one name.
 */
export function nameKeys(name: string): { caseKey: string; lookKey: string } {
  return {
    caseKey: skeleton(foldCase(name.normalize('NFKC'))),
    lookKey: skeleton(foldCase(skeleton(name))),
  };
}
