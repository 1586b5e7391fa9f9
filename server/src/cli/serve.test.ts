import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

const STATIC_IMPORT = /^(?:import|export) (?!type )(?:[^;']* from )?'([^']+)';/gm;

const resolve = (name, from) =>
  name.startsWith('.')
    ? new URL(name, from)
    : new URL(`..${name.slice('#server'.length)}.ts`, import.meta.url);

/** The packages that load with a module, whatever it goes on to do. */
function packagesOf(module, seen = new Set()) {
  if (seen.has(module.href)) return [];
  seen.add(module.href);
  return [...readFileSync(module, 'utf8').matchAll(STATIC_IMPORT)].flatMap(([, name]) =>
    /^(\.|#server)/.test(name) ? packagesOf(resolve(name, module), seen) : [name],
  );
}

test('a server does not start by loading the packages that it may never use', () => {
  const loaded = packagesOf(new URL('arcadehub.ts', import.meta.url));
  expect(loaded).toEqual(expect.arrayContaining(['typeorm', 'better-sqlite3']));
  expect(loaded.filter((name) => /^pg$|redis|monitor$/.test(name))).toEqual([]);
});
