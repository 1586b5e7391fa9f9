import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, fingerprint, readIfPresent } from '../setup/files.js';
import { buildClient, clientSources } from './client.js';
import { withLock } from './lock.js';
import { buildServer, serverSources } from './server.js';

const OWN_FILES = /^\.(lock|\w+-sources)$/;
const HALVES = [
  { name: 'server', sources: serverSources, make: buildServer },
  { name: 'client', sources: clientSources, make: buildClient },
];

/**
 * Builds each half, server and client, whose sources have changed since it was last built there.
 * @param {string} root
 * @param {{ out?: string, only?: string }} [options]
 * @returns {Promise<string[]>} the halves that it built
 */
export async function build(root, { out = join(root, 'dist'), only } = {}) {
  const halves = HALVES.filter(({ name }) => only === undefined || name === only);
  if (halves.length === 0) throw new Error('--only takes "server" or "client".');
  // Building empties the folders that it writes, and they are named like the sources.
  const present = existsSync(out) ? readdirSync(out) : [];
  if (present.length > 0 && !present.some((name) => OWN_FILES.test(name))) {
    throw new Error(
      `${out} is not empty, and is not an earlier build. Remove it, or choose another.`,
    );
  }
  const recipe = ['package.json', 'package-lock.json', ...filesUnder(root, 'tools/build')];
  return withLock(join(out, '.lock'), async () => {
    const built = [];
    for (const { name, sources, make } of halves) {
      const stamp = join(out, `.${name}-sources`);
      const current = fingerprint(root, [...recipe, ...sources(root)]);
      if (readIfPresent(stamp) === current && existsSync(join(out, name))) continue;
      console.error(`Building the ${name}...`);
      writeFileSync(stamp, 'unfinished');
      await make(root, out);
      writeFileSync(stamp, current);
      built.push(name);
    }
    return built;
  });
}
