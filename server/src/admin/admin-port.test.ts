import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { startTestServer } from '../testing/test-server.ts';
import { useTestServer } from '../testing/use-test-server.ts';
import { adminTokenFile, keptAdminToken } from './admin-token.ts';

const TOKEN = 'a-token-for-these-tests';
const ROUTES = [
  ['GET', '/admin/audit'],
  ['POST', '/admin/rpc/genie_ingest_state'],
  ['POST', '/admin/rpc/genie_inject_event'],
  ['GET', '/admin/no-such-route'],
];

async function statusOf(url, token, method = 'GET') {
  const headers = token === undefined ? {} : { 'X-ADMIN-TOKEN': token };
  const response = await fetch(url, { method, headers });
  await response.arrayBuffer();
  return response.status;
}

describe('with ADMIN_TOKEN', () => {
  const server = useTestServer({ env: { ADMIN_TOKEN: TOKEN } });

  test('everything but /health needs that very token', async () => {
    const { adminUrl } = server();
    for (const [method, path] of ROUTES) {
      for (const token of [undefined, '', TOKEN.slice(1), `${TOKEN}s`, TOKEN.toUpperCase()]) {
        expect(await statusOf(adminUrl + path, token, method)).toBe(401);
      }
    }
    expect(await statusOf(`${adminUrl}/admin/audit`, TOKEN)).toBe(200);
    expect(await statusOf(`${adminUrl}/health`)).toBe(200);
  });

  test("neither port serves the other's routes", async () => {
    for (const [method, path] of [...ROUTES, ['GET', '/admin']]) {
      expect(await statusOf(server().url + path, TOKEN, method)).toBe(404);
    }
    expect(await statusOf(`${server().adminUrl}/api/server`, TOKEN)).toBe(404);
  });
});

describe('with none', () => {
  let folder;
  beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'arcadehub-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  test('a token is made for its owner alone, and outlasts a restart', async () => {
    await (await startTestServer({ env: { DATA_DIR: folder } })).stop();
    expect(statSync(adminTokenFile(folder)).mode & 0o777).toBe(0o600);
    const token = keptAdminToken(folder);
    const server = await startTestServer({ env: { DATA_DIR: folder } });
    try {
      expect(await statusOf(`${server.adminUrl}/admin/audit`, token)).toBe(200);
    } finally {
      await server.stop();
    }
  });

  test('an emptied token file is an error, not an open door', () => {
    writeFileSync(adminTokenFile(folder), '\n');
    expect(() => keptAdminToken(folder)).toThrow('fewer than 16 characters');
  });
});

test('an ADMIN_PORT in use stops the start, and is named', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const ADMIN_PORT = String(other.address().port);
  try {
    await expect(startTestServer({ env: { ADMIN_PORT } })).rejects.toThrow(
      `ADMIN_PORT ${ADMIN_PORT} is in use`,
    );
  } finally {
    other.close();
  }
});
