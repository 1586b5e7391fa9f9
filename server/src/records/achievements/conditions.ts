import type { AchievementId } from '#shared/protocol/achievements';
import { togetherIn, type FinishedMatch } from '../matches/finished-match.ts';
import type { StoredSeat } from '../matches/subject.ts';
import type { Career } from './career.ts';

/** A match from one player's seat. */
interface Played {
  match: FinishedMatch;
  own: StoredSeat;
  others: readonly StoredSeat[];
  career: Career;
}

type Condition = (played: Played) => boolean | Promise<boolean>;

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

function hardBotsBeaten({ match, own, others }: Played): number {
  if (!own.won || togetherIn(match) || match.record.config.timeLimit < FAIR_TIME_LIMIT_SECONDS)
    return 0;
  return others.filter(({ bot }) => bot === 'hard').length;
}

const ratedWin = ({ own }: Played): boolean => own.rated && own.won;
const quickWin = (played: Played): boolean => ratedWin(played) && played.match.source === 'quick';

/**
 * What earns each achievement. Most need a rated match, which the daily limit guards, or quick
 * match, where nobody picks their opponent; and a friend's resignation is no feat.
 */
export const CONDITIONS: Record<AchievementId, Condition> = {
  'first-match': ({ match, own }) => !gaveUp(match, own),
  'first-win': ratedWin,
  'bot-tamer': (played) => hardBotsBeaten(played) > 0,
  outnumbered: (played) => hardBotsBeaten(played) >= CROWD_OF_BOTS,
  'photo-finish'(played) {
    const { match, own, others } = played;
    const scores = others.filter((other) => !gaveUp(match, other)).map(({ score }) => score);
    return ratedWin(played) && own.score - Math.max(...scores) === 1;
  },
  async 'bounce-back'(played) {
    if (!ratedWin(played)) return false;
    const places = await played.career.latestPlaces(SLUMP + 1);
    return places.filter((place) => place > 1).length === SLUMP;
  },
  'on-fire': async (played) =>
    quickWin(played) && (await played.career.winsInLatestQuickMatches(STREAK)) === STREAK,
  'giant-slayer': ({ match, own: { eloBefore, place }, others }) =>
    eloBefore !== null &&
    others.some(
      (other) =>
        other.place > place &&
        other.eloBefore !== null &&
        other.eloBefore - eloBefore >= GIANTS_LEAD &&
        !gaveUp(match, other),
    ),
  'all-rounder': (played) =>
    quickWin(played) && played.career.wonQuickMatchOutside(played.match.game),
  mingler: ({ own, career }) => own.rated && career.metOpponents(OPPONENTS),
  regular: ({ own, career }) => own.rated && career.playedOnDays(DAYS),
  'rising-star': ({ own }) => own.eloAfter !== null && own.eloAfter >= STAR_ELO,
};
