import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/**
 * A file's text, by the Encoding Standard: UTF-8, or whichever of UTF-8 and UTF-16 its byte order
 * mark names. Bytes of any other encoding become U+FFFD, so refuse that where it would be stored.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
