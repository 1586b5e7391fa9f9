import { expect, test } from '@jest/globals';
import { decodeText } from './decode-text.ts';

const TEXT = 'Zoë = 名前 🐍\r\n';
const utf16 = () => Buffer.from(`\uFEFF${TEXT}`, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 as PowerShell saves it', utf16()],
  ['big-endian UTF-16', utf16().swap16()],
])('%s reads right', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('a letter in a legacy encoding is marked, and not guessed', () => {
  expect(decodeText(Buffer.from('Zoë', 'latin1'))).toBe('Zo\uFFFD');
});
