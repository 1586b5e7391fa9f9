import * as z from 'zod';
import { playRecord } from '../playback.ts';
import { recordShape } from '../record.ts';
import type { Rules } from '../rules.ts';
import { attempt, type Failure } from './failure.ts';

/** A file in a game's `rules/records/`: a match, and the checksum that it ended on. */
const keptRecordShape = z.object({ checksum: z.uint32(), record: recordShape });
export type KeptRecord = z.infer<typeof keptRecordShape>;

/**
 * The committed records still give their checksums, and the current rules have some.
 *
 * @param files the parsed JSON of each file, by its name
 */
export function checkRecords(rules: Rules, files: Record<string, unknown>): Failure[] {
  const versions = new Set<number>();
  const failures = Object.entries(files).flatMap(([name, file]) =>
    attempt('records', name, () => {
      const { checksum, record } = keptRecordShape.parse(file);
      versions.add(record.version);
      const match = playRecord(rules, record);
      return match.outcome && match.checksum() === checksum
        ? undefined
        : "It no longer ends as recorded. Raise the rules' version, and keep the earlier behaviour for earlier records.";
    }),
  );
  if (versions.has(rules.version)) return failures;
  const message = `Version ${rules.version} has no records. Add them with game:record, or "arcadehub game record".`;
  return [...failures, { check: 'records', message }];
}
