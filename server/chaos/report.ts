import { at } from '#shared/kit/at';
import { SECOND } from '#server/platform/time/clock';
import { CHECKS } from './checks.ts';
import type { Blow, ChaosOutcome } from './run-chaos.ts';
import { FAULTS } from './schedule.ts';

const BREACHES_SHOWN = 10;

function tally(counts: Iterable<readonly [string, number]>): string {
  return [...counts].map(([name, count]) => `${name} ${count}`).join(', ') || 'none';
}

function countEach(names: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names.toSorted()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

function medianAndMost(times: number[]): string {
  if (times.length === 0) return '-';
  const sorted = times.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  const median = (at(sorted, Math.floor(middle)) + at(sorted, Math.ceil(middle))) / 2;
  return [median, Math.max(...times)].map((ms) => (ms / SECOND).toFixed(1)).join(' / ');
}

function faultTable(blows: readonly Blow[]): string[] {
  const heads = ['Fault', 'Times', 'Players cut off', 'Playing again', 'First new seat'];
  const rows = Object.entries(FAULTS).flatMap(([kind, { title }]) => {
    const own = blows.filter((blow) => blow.kind === kind);
    if (own.length === 0) return [];
    const resumes = own.flatMap(({ resumeMs }) => resumeMs);
    const admits = own.flatMap(({ admitMs }) => admitMs ?? []);
    return [[title, own.length, resumes.length, medianAndMost(resumes), medianAndMost(admits)]];
  });
  const cells = [heads, ...rows].map((row) => row.map(String));
  const widthOf = (column: number): number =>
    Math.max(...cells.map((row) => at(row, column).length));
  return cells.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))).join('  '));
}

export function report({ evidence, blows, refusals }: ChaosOutcome): string {
  const { played, stored, announced, ratings, errors } = evidence;
  const results = stored.flatMap(({ result }) => result ?? []);
  const verdicts = Object.entries(CHECKS).flatMap(([promise, check]) => {
    const breaches = check(evidence);
    const verdict = breaches.length === 0 ? 'ok' : `FAILED (${breaches.length})`;
    const shown = breaches.slice(0, BREACHES_SHOWN).map((breach) => `    ${breach}`);
    return [`${verdict}  ${promise}`, ...shown];
  });
  return [
    `Matches played: ${played.size}`,
    `Results stored: ${stored.length} (${tally(countEach(results.map(({ game }) => game)))})`,
    `Rated: ${results.filter(({ rated }) => rated).length}`,
    `In the arena: ${evidence.arena.stored.length}`,
    `Parties joined under way: ${stored.filter(({ joins }) => joins).length}`,
    `Announcements compared: ${announced.length}`,
    `Ratings checked: ${ratings.length}`,
    `Records verified: ${stored.filter(({ fault }) => fault === undefined).length}`,
    `Inputs in them: ${stored.reduce((sum, { inputs }) => sum + inputs, 0)}`,
    `Calls refused: ${tally(refusals)}`,
    `Exceptions logged: ${tally(countEach(errors.map(({ msg }) => msg)))}`,
    '',
    'Seconds from when a live server, the database and Redis were there (median / most):',
    ...faultTable(blows),
    '',
    ...verdicts,
  ].join('\n');
}
