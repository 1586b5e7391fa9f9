/** The page runs only the bundled client and the games that it has checked, and may talk to any server that the player picks. */
export const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self' blob:",
  "style-src 'self' blob:",
  "img-src 'self' data: blob:",
  "connect-src 'self' blob: http: https: ws: wss:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-src 'none'",
  "frame-ancestors 'none'",
].join('; ');
