import { loadGame } from '#server/records/games/catalog';
import { checkTrial } from '#shared/kit/conformance/check-trial';
import { checkRecords } from '#shared/kit/conformance/records';
import { trialsFor } from '#shared/kit/conformance/trials';
import { ROOT } from '../setup/files.js';
import { readRecords } from './records.ts';

/** Plays the conformance suite. A check that fails in several trials is told once. */
export async function checkConformance(id: string): Promise<string[]> {
  try {
    const { manifest, handler } = await loadGame(id);
    const failures = [
      ...trialsFor(handler.rules, manifest.metadata).flatMap((trial) => checkTrial(handler, trial)),
      ...checkRecords(handler.rules, readRecords(ROOT, id)),
    ];
    return failures
      .filter(({ check }, index) => failures.findIndex((each) => each.check === check) === index)
      .map(({ check, message }) => {
        const shortcut =
          check === 'records'
            ? ` If nobody has played these rules yet, run: npm run game:record -- ${id} --replace`
            : '';
        return `games/${id}/rules: the "${check}" check fails. ${message}${shortcut}`;
      });
  } catch (error) {
    return [`games/${id}/server/match-handler.ts: mend what stops it loading. ${String(error)}`];
  }
}
