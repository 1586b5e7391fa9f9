import { Cron } from 'croner';

const TIME_OF_DAY = /^(\d{1,2}):(\d\d)$/;

/** Reads a time of day or a cron pattern, in local time. @returns undefined for anything else */
export function parseSchedule(text: string): Cron | undefined {
  const pattern = text.replace(TIME_OF_DAY, '$2 $1 * * *');
  // croner would take it for a single date.
  if (pattern.includes(':')) return undefined;
  try {
    // With no function to run, it sets no timer.
    const schedule = new Cron(pattern, { mode: '5-part' });
    return schedule.nextRun() ? schedule : undefined;
  } catch {
    return undefined;
  }
}
