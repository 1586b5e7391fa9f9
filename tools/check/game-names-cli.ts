import { ROOT } from '../setup/files.js';
import { findGameNames } from './game-names.ts';

const complaints = findGameNames(ROOT);
console.log(complaints.join('\n') || 'No platform file names a game.');
if (complaints.length > 0) process.exitCode = 1;
