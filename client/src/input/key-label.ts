import type { Translate } from '#shared/bridge/funday-bridge';

const SYMBOLS: Partial<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};
const NAMED = /^(Space|Shift(Left|Right)|Backspace|Delete|Home|End|Page(Up|Down))$/;

/**
 * What is printed on a physical key.
 *
 * @param typed the character that it types on the player's layout; QWERTY is assumed without it
 */
export function keyLabel(code: string, typed: string | undefined, t: Translate): string {
  if (NAMED.test(code)) return t(`controls.keys.${code}`);
  if (code.startsWith('Numpad')) {
    return t('controls.keys.numpad', { key: typed ?? code.replace('Numpad', '') });
  }
  // The top row is known by its digits, even where typing them needs Shift.
  if (typed && !code.startsWith('Digit')) {
    const capital = typed.toUpperCase();
    return capital.length === typed.length ? capital : typed;
  }
  return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}
