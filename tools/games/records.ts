import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { playBotMatch } from '#shared/kit/bot-seats';
import { playTrial } from '#shared/kit/conformance/bots';
import type { KeptRecord } from '#shared/kit/conformance/records';
import { trialsFor } from '#shared/kit/conformance/trials';
import { playRecord } from '#shared/kit/playback';
import type { InstalledGame } from '#server/records/games/catalog';
import { filesUnder } from '../setup/files.js';

/** Seconds of play; it keeps a real-time record to a few kilobytes. */
const MAX_RECORD_SECONDS = 20;

const RECORDS = 'rules/records';

/** The parsed JSON of each record that a game keeps, by its path. */
export function readRecords(folder: string): Record<string, unknown> {
  return Object.fromEntries(
    filesUnder(folder, RECORDS).map((file): [string, unknown] => [
      file,
      JSON.parse(readFileSync(join(folder, file), 'utf8')),
    ]),
  );
}

/**
 * Records each conformance trial under the game's current rules. Records of other versions are
 * never touched, and those of this version only with `replace`.
 *
 * @returns the files that it wrote
 */
export function writeRecords(
  folder: string,
  { manifest, handler }: InstalledGame,
  { replace = false } = {},
): string[] {
  const current = `${RECORDS}/v${handler.rules.version}-`;
  // There may be fewer trials than there were.
  for (const file of replace ? filesUnder(folder, RECORDS) : [])
    if (file.startsWith(current)) rmSync(join(folder, file));
  return trialsFor(handler.rules, manifest.metadata).flatMap((trial, index) => {
    const file = `${current}${index + 1}.json`;
    const path = join(folder, file);
    if (existsSync(path)) return [];
    const timeLimit = handler.rules.ticksPerSecond > 0 ? MAX_RECORD_SECONDS : trial.timeLimit;
    const match = trial.party
      ? playRecord(handler.rules, playTrial(handler, trial).record)
      : playBotMatch(handler, { ...trial, timeLimit });
    const kept: KeptRecord = { checksum: match.checksum(), record: match.record() };
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${JSON.stringify(kept)}\n`);
    return [file];
  });
}
