/** The page runs only the bundled client, which may talk to any server that the player picks. */
export const CONTENT_POLICY = [
  "default-src 'self'",
  "connect-src 'self' http: https: ws: wss:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-src 'none'",
  "frame-ancestors 'none'",
].join('; ');
