import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';

type Files = Record<string, string>;

export function writeFiles(folder: string, files: Files): void {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
}

/** Gives a maker of folders outside the checkout, which are removed when the file's tests end. */
export function scratchFolders(): (files?: Files) => string {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'arcadehub-tools-')));
  afterAll(() => rmSync(parent, { recursive: true, force: true, maxRetries: 5 }));
  return (files = {}) => {
    const folder = mkdtempSync(join(parent, 'folder-'));
    writeFiles(folder, files);
    return folder;
  };
}
