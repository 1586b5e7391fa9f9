import type { Figures } from '#shared/protocol/health';

const HISTORY_SECONDS = 600;
const BYTES_PER_MB = 1024 * 1024;

export interface Sample {
  /** Seconds since 1970. */
  at: number;
  figures: Figures;
}

/** A chart's value at a sample, or null where it has none. */
type Reading = (sample: Sample, before: Sample | undefined) => number | null;

function cpuPercent({ at, figures }: Sample, before: Sample | undefined): number | null {
  if (!before || at <= before.at) return null;
  const used = figures.process_cpu_seconds_total - before.figures.process_cpu_seconds_total;
  // The count starts again with the process.
  return used < 0 ? null : (100 * used) / (at - before.at);
}

export const READINGS = {
  matches: ({ figures }) => figures.active_matches,
  online: ({ figures }) => figures.players_online,
  tick: ({ figures }) => figures.avg_tick_duration_ms,
  latency: ({ figures }) => figures.avg_latency_ms,
  packets: ({ figures }) => figures.packets_per_second,
  memory: ({ figures }) => figures.process_resident_memory_bytes / BYTES_PER_MB,
  cpu: cpuPercent,
} satisfies Record<string, Reading>;

export function withSample(samples: readonly Sample[], next: Sample): Sample[] {
  return [...samples.filter(({ at }) => at < next.at && at >= next.at - HISTORY_SECONDS), next];
}

export type Series = [times: number[], values: (number | null)[]];

export function seriesOf(samples: readonly Sample[], read: Reading): Series {
  return [samples.map(({ at }) => at), samples.map((each, at) => read(each, samples[at - 1]))];
}
