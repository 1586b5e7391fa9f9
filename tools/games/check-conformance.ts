import { checkGame } from '#shared/kit/conformance/check-game';
import type { InstalledGame } from '#server/records/games/catalog';
import { readRecords } from './records.ts';

/** Plays the conformance suite. @param replace the command that rewrites the game's records */
export async function checkConformance(
  folder: string,
  load: () => Promise<InstalledGame>,
  replace: string,
): Promise<string[]> {
  try {
    const { manifest, handler } = await load();
    return checkGame(handler, manifest.metadata, readRecords(folder)).map(({ check, message }) => {
      const shortcut =
        check === 'records' ? ` If nobody has played these rules yet, run: ${replace}` : '';
      return `rules: the "${check}" check fails. ${message}${shortcut}`;
    });
  } catch (error) {
    return [`server/match-handler.ts: mend what stops it loading. ${String(error)}`];
  }
}
