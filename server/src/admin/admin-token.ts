import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '#server/platform/files/error-code';
import { OWNER_ONLY } from '#server/platform/files/whole-file';

const TOKEN_BYTES = 24;
const SHORTEST_TOKEN = 16;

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
    if (errorCode(error) !== 'EEXIST') throw error;
  }
  const token = readFileSync(file, 'utf8').trim();
  if (token.length >= SHORTEST_TOKEN) return token;
  throw new Error(
    `${file} holds fewer than ${SHORTEST_TOKEN} characters. Delete it, or set ADMIN_TOKEN.`,
  );
}
