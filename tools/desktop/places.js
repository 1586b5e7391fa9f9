import { join } from 'node:path';
import { ROOT } from '../setup/files.js';

export const DESKTOP = join(ROOT, 'electron');
export const FORGE = join(DESKTOP, 'node_modules/@electron-forge/cli/dist/electron-forge.js');

/**
 * Forge rebuilds native modules in every folder above the app, up to the first with no
 * package.json. Directly under electron/, it would rebuild the checkout's own SQLite for Electron.
 */
export const STAGED_APP = join(DESKTOP, '.cache/app');
