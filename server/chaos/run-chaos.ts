import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { discoverGames, type InstalledGame } from '#server/records/games/catalog';
import { startCluster, type TestCluster } from '#server/testing/test-cluster';
import { TestPlayer } from '#server/testing/test-player';
import { SECOND } from '#server/platform/time/clock';
import { gatherEvidence, inJournal, onDisk, type Evidence } from './evidence.ts';
import { inflict } from './inflict.ts';
import { FAULTS, schedule, type FaultKind } from './schedule.ts';
import { ScriptedPlayer, type Circle } from './scripted-player.ts';
import { Sightings } from './sightings.ts';
import type { Run } from './sitting.ts';

const LOOK_MS = 200;
/** Longer than a seat is held. What has not come right by then is for the checks to find. */
const SETTLING_MS = 75 * SECOND;

export interface ChaosOptions {
  seed: string;
  /** At least this many are played, and each kind of fault comes at least once. */
  matches: number;
  faults: readonly FaultKind[];
  /** For each game, this many use rooms and as many use quick match. */
  players: number;
  signal: AbortSignal;
  say(line: string): void;
  /** Called with the servers' log lines before they are removed. */
  keepLogs?(lines: object[]): Promise<void>;
}

export interface Blow {
  kind: FaultKind;
  /** How long each player who was cut off took to be playing again, from when a live server was there. */
  resumeMs: number[];
  /** Until the first new room or place in a queue, from the same moment. */
  admitMs: number | undefined;
}

export interface ChaosOutcome {
  evidence: Evidence;
  blows: Blow[];
  refusals: Sightings['refusals'];
}

async function settle(holds: () => boolean | Promise<boolean>, { signal }: Run): Promise<void> {
  const deadline = Date.now() + SETTLING_MS;
  while (!(await holds()) && Date.now() < deadline)
    await setTimeout(LOOK_MS, undefined, { signal });
}

async function signIn(
  url: string,
  games: readonly InstalledGame[],
  each: number,
  run: Run,
): Promise<ScriptedPlayer[]> {
  const players: ScriptedPlayer[] = [];
  for (const { handler } of games) {
    for (const way of ['rooms', 'quick match'] as const) {
      const circle: Circle = { game: handler, way, codes: [] };
      for (let count = 0; count < each; count++) {
        const account = await TestPlayer.signIn(url, `Player ${players.length + 1}`);
        players.push(new ScriptedPlayer(account, circle, run));
      }
    }
  }
  return players;
}

/** Each kind of fault, some of which are two at once, waits until the last has been got over. */
async function strike(cluster: TestCluster, options: ChaosOptions, run: Run): Promise<Blow[]> {
  const { sightings, signal } = run;
  const isWell = async (): Promise<boolean> => {
    const health = await Promise.all(cluster.servers.map((one) => one.admin('/admin/health')));
    return health.every(({ status }) => status === 200) && (await onDisk(cluster)).length === 0;
  };
  const blows: Blow[] = [];
  await settle(() => sightings.played.size > 0, run);
  for (const fault of schedule(run.seed, options.faults)) {
    if (sightings.played.size >= options.matches && blows.length >= options.faults.length) break;
    await setTimeout(fault.calmMs, undefined, { signal });
    const { kind, lastsMs } = fault;
    const seconds = (lastsMs / SECOND).toFixed(1);
    options.say(`${sightings.played.size} matches so far: ${FAULTS[kind].title}, ${seconds} s`);
    const earlier = sightings.resumed.length;
    const since = await inflict(cluster, fault, signal);
    const admitted = (): number | undefined => sightings.admitted.find((time) => time >= since);
    await settle(isWell, run);
    await settle(() => sightings.cutOff.size === 0 && admitted() !== undefined, run);
    const resumeMs = sightings.resumed.slice(earlier).map((time) => time - since);
    const admittedAt = admitted();
    blows.push({ kind, resumeMs, admitMs: admittedAt && admittedAt - since });
  }
  return blows;
}

async function play(cluster: TestCluster, options: ChaosOptions, run: Run): Promise<ChaosOutcome> {
  const games = await discoverGames();
  const players = await signIn(cluster.url, games, options.players, run);
  const playing = players.map(async (player) => {
    while (!run.closing) await player.playOne();
  });
  const striking = strike(cluster, options, run).finally(() => (run.closing = true));
  const [blows] = await Promise.all([striking, ...playing]);
  await settle(async () => (await inJournal(cluster)).length === 0, run);
  const evidence = await gatherEvidence(cluster, run.sightings, games);
  return { evidence, blows, refusals: run.sightings.refusals };
}

/** Plays on a cluster of its own while that breaks. However it ends, nothing is left running. */
export async function runChaos(options: ChaosOptions): Promise<ChaosOutcome> {
  const ended = new AbortController();
  const signal = AbortSignal.any([options.signal, ended.signal]);
  const run = { seed: options.seed, sightings: new Sightings(), closing: false, signal };
  const aborted = once(signal, 'abort');
  const cluster = await startCluster({ ownPostgres: true });
  try {
    const stopped = aborted.then((): never => {
      throw signal.reason;
    });
    return await Promise.race([stopped, play(cluster, options, run)]);
  } finally {
    run.closing = true;
    ended.abort();
    await cluster.dispose();
    await options.keepLogs?.(cluster.servers.flatMap(({ lines }) => lines));
  }
}
