import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RequestHandler } from 'express';
import { Refused } from '#shared/protocol/errors';

const TOKEN_BYTES = 24;
const SHORTEST_TOKEN = 16;
const OWNER_ONLY = 0o600;

export function adminTokenFile(dataDir: string): string {
  return join(dataDir, 'admin-token');
}

/** The token kept in the data folder, made at the first start. */
export function keptAdminToken(dataDir: string): string {
  const file = adminTokenFile(dataDir);
  mkdirSync(dataDir, { recursive: true });
  try {
    writeFileSync(file, `${randomBytes(TOKEN_BYTES).toString('base64url')}\n`, {
      flag: 'wx',
      mode: OWNER_ONLY,
    });
  } catch (error) {
    if (!(typeof error === 'object' && error && 'code' in error && error.code === 'EEXIST'))
      throw error;
  }
  const token = readFileSync(file, 'utf8').trim();
  if (token.length >= SHORTEST_TOKEN) return token;
  throw new Error(
    `${file} holds fewer than ${SHORTEST_TOKEN} characters. Delete it, or set ADMIN_TOKEN.`,
  );
}

/** Digests are compared, so that the time taken tells neither the token nor its length. */
export function requireToken(token: string): RequestHandler {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  const expected = digest(token);
  return (request, _response, next) => {
    if (!timingSafeEqual(digest(request.get('X-ADMIN-TOKEN') ?? ''), expected))
      throw new Refused('admin_token');
    next();
  };
}
