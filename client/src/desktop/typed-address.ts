/** Where a server listens unless it is told otherwise. */
export const USUAL_PORT = 5050;

/** Names that no public certificate covers: addresses, bare names and `.local`. */
const LOCAL_NAME = /^[^.]+$|^[\d.]+$|\.local$/;

export interface TypedAddress {
  /** The origins that may be meant, the likeliest first. */
  origins: string[];
  /** What followed the host, as in a pasted room link. */
  path: string;
}

/** Undefined for text that is no web address. */
export function readAddress(typed: string): TypedAddress | undefined {
  const text = typed.trim();
  const hasScheme = text.includes('://');
  const full = hasScheme ? text : `http://${text}`;
  const url = /\s/.test(text) ? null : URL.parse(full);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;

  const { hostname, protocol } = url;
  // From the text, since a URL forgets a port that is its scheme's default.
  const port = /^\w+:\/\/[^/?#]*:(\d+)(?:[/?#]|$)/.exec(full)?.[1];
  const local = LOCAL_NAME.test(hostname);
  const usual = `${hostname}:${String(USUAL_PORT)}`;

  function forms(): string[] {
    if (port !== undefined) {
      const schemes = local ? ['http:', 'https:'] : ['https:', 'http:'];
      return (hasScheme ? [protocol] : schemes).map((scheme) => `${scheme}//${hostname}:${port}`);
    }
    if (hasScheme) return [`${protocol}//${hostname}`, `${protocol}//${usual}`];
    const secure = [`https://${hostname}`, `https://${usual}`];
    const plain = [`http://${usual}`, `http://${hostname}`];
    return local ? [...plain, ...secure] : [...secure, ...plain];
  }
  return { origins: forms().map((form) => new URL(form).origin), path: url.pathname + url.search };
}

/** An origin as people say it. `https://` stays, or two servers could look the same. */
export function shortAddress(origin: string): string {
  return origin.replace(/^http:\/\//, '');
}
