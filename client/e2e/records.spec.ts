import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { findManifests } from '../../tools/games/find-games.ts';
import { readRecords } from '../../tools/games/records.ts';
import { ROOT } from '../../tools/setup/files.js';

const importOf = (path) => JSON.stringify(join(ROOT, path));

/** A script that gives a page `checkRecords` for one game. */
async function bundleFor(id) {
  const entry = `
    import { checkRecords } from ${importOf('shared/kit/conformance/records.ts')};
    import { rules } from ${importOf(`games/${id}/rules/index.ts`)};
    globalThis.checkRecords = (files) => checkRecords(rules, files);`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (source) => (source === 'entry' ? '\0entry' : undefined),
        load: (module) => (module === '\0entry' ? entry : undefined),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'entry', output: { format: 'iife' } } },
  });
  return output[0].code;
}

for (const { id } of findManifests(ROOT)) {
  test(`the records of ${id} give their checksums in the browser`, async ({ page }) => {
    await page.addScriptTag({ content: await bundleFor(id) });
    const check = (files) => page.evaluate((files) => globalThis.checkRecords(files), files);
    const records = readRecords(join(ROOT, 'games', id));
    expect(await check(records)).toEqual([]);

    const [first] = Object.values(records);
    expect(await check({ altered: { ...first, checksum: 0 } })).toHaveLength(1);
  });
}
