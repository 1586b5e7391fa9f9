import { Histogram, type Registry } from 'prom-client';
import { SECOND } from '../time/clock.ts';

interface Definition {
  name: string;
  help: string;
  boundsMs: readonly number[];
}

/**
 * A histogram of durations that counts into plain numbers, since prom-client's `observe` allocates
 * and looks labels up. It takes milliseconds, and is scraped in seconds.
 */
export class PlainHistogram extends Histogram {
  count = 0;
  sumMs = 0;
  private readonly boundsMs: Float64Array;
  private readonly counts: Float64Array;

  constructor(
    private readonly definition: Definition,
    registry: Registry,
  ) {
    super({ name: definition.name, help: definition.help, registers: [registry] });
    this.boundsMs = Float64Array.from([...definition.boundsMs, Infinity]);
    this.counts = new Float64Array(this.boundsMs.length);
  }

  record(ms: number): void {
    let bucket = 0;
    while (ms > (this.boundsMs[bucket] ?? Infinity)) bucket++;
    this.counts[bucket] = (this.counts[bucket] ?? 0) + 1;
    this.count++;
    this.sumMs += ms;
  }

  /** What prom-client's registry calls at a scrape. */
  getForPromString(): object {
    const { name, help } = this.definition;
    let soFar = 0;
    const buckets = [...this.boundsMs].map((bound, bucket) => ({
      metricName: `${name}_bucket`,
      labels: { le: bound === Infinity ? '+Inf' : bound / SECOND },
      value: (soFar += this.counts[bucket] ?? 0),
    }));
    const values = [
      ...buckets,
      { metricName: `${name}_sum`, labels: {}, value: this.sumMs / SECOND },
      { metricName: `${name}_count`, labels: {}, value: this.count },
    ];
    return { name, help, type: 'histogram', values };
  }
}
