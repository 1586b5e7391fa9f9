import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { startCluster, type TestCluster } from '#server/testing/test-cluster';
import { SECOND } from '#server/platform/time/clock';
import { gatherCast, type Cast } from './cast.ts';
import { gatherEvidence, inJournal, onDisk, type Evidence } from './evidence.ts';
import { inflict } from './inflict.ts';
import { FAULTS, schedule, type FaultKind } from './schedule.ts';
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
  /** How many use each game's rooms and its quick match, and are in the party, the arena and the class. */
  players: number;
  signal: AbortSignal;
  say: (line: string) => void;
  /** Called with the servers' log lines before they are removed. */
  keepLogs?(lines: object[]): Promise<void>;
}

type ChaosRun = Run & ChaosOptions;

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

/** Waits until nothing is amiss. @param amiss says what still is */
async function settle(
  amiss: () => string[] | Promise<string[]>,
  { signal, say }: ChaosRun,
): Promise<void> {
  const deadline = Date.now() + SETTLING_MS;
  for (let faults = await amiss(); faults.length > 0; faults = await amiss()) {
    if (Date.now() > deadline) {
      say(`Gave up waiting: ${faults.join(', ')}`);
      return;
    }
    await setTimeout(LOOK_MS, undefined, { signal });
  }
}

/** Keeps asking, since a server may have only just come back. */
function setFrozen({ teacher, classPath }: Cast, isFrozen: boolean, run: ChaosRun): Promise<void> {
  const path = `${classPath}/${isFrozen ? 'freeze' : 'unfreeze'}`;
  return settle(
    () =>
      teacher.post(path).then(
        ({ status }) => (status < 300 ? [] : [`${path}: ${status}`]),
        (error: unknown) => [String(error)],
      ),
    run,
  );
}

/** Each kind of fault, some of which are two at once, waits until the last has been got over. The class is frozen through every other one. */ async function strike(
  cluster: TestCluster,
  cast: Cast,
  run: ChaosRun,
): Promise<Blow[]> {
  const { sightings, signal } = run;
  const unwell = async (): Promise<string[]> => {
    const health = await Promise.all(cluster.servers.map((one) => one.admin('/admin/health')));
    const sick = health.flatMap(({ status, body }) => (status === 200 ? [] : JSON.stringify(body)));
    return [...sick, ...(await onDisk(cluster))];
  };
  const blows: Blow[] = [];
  await settle(() => (sightings.played.size > 0 ? [] : ['no match']), run);
  for (const fault of schedule(run.seed, run.faults)) {
    if (sightings.played.size >= run.matches && blows.length >= run.faults.length) break;
    const freezes = blows.length % 2 === 1;
    if (freezes) await setFrozen(cast, true, run);
    await setTimeout(fault.calmMs, undefined, { signal });
    sightings.isFrozen = freezes;
    const { kind, lastsMs } = fault;
    const seconds = (lastsMs / SECOND).toFixed(1);
    run.say(`${sightings.played.size} matches so far: ${FAULTS[kind].title}, ${seconds} s`);
    const earlier = sightings.resumed.length;
    const since = await inflict(cluster, fault, signal);
    const admitted = (): number | undefined => sightings.admitted.find((time) => time >= since);
    await settle(unwell, run);
    await settle(
      () => [...sightings.cutOff, ...(admitted() === undefined ? ['no new seat'] : [])],
      run,
    );
    sightings.isFrozen = false;
    if (freezes) await setFrozen(cast, false, run);
    const resumeMs = sightings.resumed.slice(earlier).map((time) => time - since);
    const admittedAt = admitted();
    blows.push({ kind, resumeMs, admitMs: admittedAt && admittedAt - since });
  }
  return blows;
}

async function play(cluster: TestCluster, run: ChaosRun): Promise<ChaosOutcome> {
  const cast = await gatherCast(cluster, run.players, run);
  const playing = cast.players.map((player) => player.playUntilClosing());
  const striking = strike(cluster, cast, run).finally(() => (run.closing = true));
  const [blows] = await Promise.all([striking, ...playing]);
  await settle(() => inJournal(cluster), run);
  const evidence = await gatherEvidence(cluster, run.sightings, cast);
  return { evidence, blows, refusals: run.sightings.refusals };
}

/** Plays on a cluster of its own while that breaks. However it ends, nothing is left running. */
export async function runChaos(options: ChaosOptions): Promise<ChaosOutcome> {
  const ended = new AbortController();
  const signal = AbortSignal.any([options.signal, ended.signal]);
  const run = { ...options, sightings: new Sightings(), closing: false, signal };
  const aborted = once(signal, 'abort');
  const cluster = await startCluster({ ownPostgres: true });
  try {
    const stopped = aborted.then((): never => {
      throw signal.reason;
    });
    return await Promise.race([stopped, play(cluster, run)]);
  } finally {
    run.closing = true;
    ended.abort();
    await cluster.dispose();
    await options.keepLogs?.(cluster.servers.flatMap(({ lines }) => lines));
  }
}
