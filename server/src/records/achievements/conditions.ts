import type { AchievementId } from '#shared/protocol/achievements';
import type { FinishedMatch } from '../matches/finished-match.ts';
import type { StoredSeat } from '../matches/match-entities.ts';
import type { Career } from './career.ts';

/** A match from one player's seat. */
export interface Showing {
  match: FinishedMatch;
  own: StoredSeat;
  others: readonly StoredSeat[];
  career: Career;
}

type Condition = (showing: Showing) => boolean | Promise<boolean>;

/** Under a shorter time limit, luck beats any bot. */
const FAIR_TIME_LIMIT_SECONDS = 60;
const CROWD_OF_BOTS = 3;
const SLUMP = 3;
const STREAK = 5;
const GIANTS_LEAD = 100;
const OPPONENTS = 10;
const DAYS = 7;
const STAR_ELO = 1200;

function gaveUp({ record }: FinishedMatch, { seat }: StoredSeat): boolean {
  return record.commands.some((command) => command.type === 'forfeit' && command.seat === seat);
}

function hardBotsBeaten({ match, own, others }: Showing): number {
  if (!own.won || match.record.config.timeLimit < FAIR_TIME_LIMIT_SECONDS) return 0;
  return others.filter(({ bot }) => bot === 'hard').length;
}

const ratedWin = ({ own }: Showing): boolean => own.rated && own.won;
const quickWin = (showing: Showing): boolean =>
  ratedWin(showing) && showing.match.source === 'quick';

/**
 * What earns each achievement. Most need a rated match, which the daily limit guards, or quick
 * match, where nobody picks their opponent; and a friend's resignation is no feat.
 */
export const CONDITIONS: Record<AchievementId, Condition> = {
  'first-match': ({ match, own }) => !gaveUp(match, own),
  'first-win': ratedWin,
  'bot-tamer': (showing) => hardBotsBeaten(showing) > 0,
  outnumbered: (showing) => hardBotsBeaten(showing) >= CROWD_OF_BOTS,
  'photo-finish'(showing) {
    const { match, own, others } = showing;
    const scores = others.filter((other) => !gaveUp(match, other)).map(({ score }) => score);
    return ratedWin(showing) && own.score - Math.max(...scores) === 1;
  },
  async 'bounce-back'(showing) {
    if (!ratedWin(showing)) return false;
    const places = await showing.career.latestPlaces(SLUMP + 1);
    return places.filter((place) => place > 1).length === SLUMP;
  },
  'on-fire': async (showing) =>
    quickWin(showing) && (await showing.career.winsInLatestQuickMatches(STREAK)) === STREAK,
  'giant-slayer': ({ match, own: { eloBefore, place }, others }) =>
    eloBefore !== null &&
    others.some(
      (other) =>
        other.place > place &&
        other.eloBefore !== null &&
        other.eloBefore - eloBefore >= GIANTS_LEAD &&
        !gaveUp(match, other),
    ),
  'all-rounder': (showing) =>
    quickWin(showing) && showing.career.wonQuickMatchOutside(showing.match.game),
  mingler: ({ own, career }) => own.rated && career.metOpponents(OPPONENTS),
  regular: ({ own, career }) => own.rated && career.playedOnDays(DAYS),
  'rising-star': ({ own }) => own.eloAfter !== null && own.eloAfter >= STAR_ELO,
};
