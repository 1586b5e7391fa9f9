import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { VIOLATIONS } from '#shared/protocol/cheats';
import { figuresShape, type Figures } from '#shared/protocol/health';
import { SECOND, type Clock } from '../time/clock.ts';
import { Census } from './census.ts';
import { RecentTotals } from './recent-totals.ts';

const MICROSECONDS_A_SECOND = 1e6;

type Reading = [help: string, read: () => number];

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / MICROSECONDS_A_SECOND;
}

/** A histogram, with its totals at hand for the recent means. */
type Durations = { count: number; sumMs: number; record(ms: number): void };

/** One process's measurements, in a registry of its own. No label holds a player or a room. */
export class Metrics {
  readonly registry = new Registry();
  readonly census = new Census();
  /** WebSocket messages. Plain numbers, since they are counted on every tick. */
  readonly packets = { received: 0, sent: 0 };
  readonly recent: RecentTotals<'ticks' | 'tickMs' | 'pings' | 'pingMs' | 'packets'>;

  readonly tickDuration = this.histogram(
    'arcadehub_tick_duration_seconds',
    "How long one match's tick took, with the encoding of its patch.",
    [0.0625, 0.125, 0.25, 0.5, 1, 2.5, 5, 10, 25, 50, 100],
  );
  readonly tickLateness = this.histogram(
    'arcadehub_tick_lateness_seconds',
    'How long after its deadline a tick began.',
    [1, 2.5, 5, 10, 25, 50, 100, 250, 1000],
  );
  readonly queueWait = this.histogram(
    'arcadehub_queue_wait_seconds',
    'How long a player queued before being paired.',
    [500, 1000, 2500, 5000, 10_000, 15_000, 30_000, 60_000, 120_000, 300_000],
  );
  readonly roundTrip = this.histogram(
    'arcadehub_round_trip_seconds',
    'From a WebSocket ping to its answer.',
    [1, 5, 10, 25, 50, 100, 150, 250, 500, 1000, 2500, 5000],
  );
  readonly violations = new Counter({
    name: 'arcadehub_violations_total',
    help: 'Anti-cheat violations, by type.',
    labelNames: ['type'],
    registers: [this.registry],
  });
  readonly exceptions = new Counter({
    name: 'arcadehub_exceptions_total',
    help: 'Exceptions logged as errors, uncaught ones too.',
    registers: [this.registry],
  });

  constructor(clock: Clock) {
    this.recent = new RecentTotals(clock, () => ({
      ticks: this.tickDuration.count,
      tickMs: this.tickDuration.sumMs,
      pings: this.roundTrip.count,
      pingMs: this.roundTrip.sumMs,
      packets: this.packets.received + this.packets.sent,
    }));
    // A series that appears only with its first event would hide that event from `increase`.
    for (const type of VIOLATIONS) this.violations.inc({ type }, 0);

    const readings: Record<string, Reading> = {
      ...this.main,
      arcadehub_packets_received_total: ['WebSocket messages in.', () => this.packets.received],
      arcadehub_packets_sent_total: ['WebSocket messages out.', () => this.packets.sent],
      nodejs_heap_size_used_bytes: ['Heap in use.', () => process.memoryUsage().heapUsed],
      process_start_time_seconds: ['When it started.', () => performance.timeOrigin / SECOND],
    };
    for (const [name, reading] of Object.entries(readings))
      this[/_(total|processed)$/.test(name) ? 'counter' : 'gauge'](name, ...reading);
  }

  figures(): Figures {
    const values = Object.entries(this.main).map(([name, [, read]]) => [name, read()]);
    return figuresShape.parse(Object.fromEntries(values));
  }

  /** Adds a figure that is read at each scrape. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      async collect(): Promise<void> {
        this.set(await read());
      },
    });
  }

  private counter(name: string, help: string, read: () => number): void {
    new Counter({
      name,
      help,
      registers: [this.registry],
      collect(): void {
        this.reset();
        this.inc(read());
      },
    });
  }

  private histogram(name: string, help: string, boundsMs: number[]): Durations {
    const buckets = boundsMs.map((ms) => ms / SECOND);
    const histogram = new Histogram({ name, help, buckets, registers: [this.registry] });
    return {
      count: 0,
      sumMs: 0,
      record(ms) {
        histogram.observe(ms / SECOND);
        this.count++;
        this.sumMs += ms;
      },
    };
  }

  private readonly latency = (): number => this.recent.mean('pingMs', 'pings');

  /** Those of `/admin/metrics`. Recent means the last 10 to 15 s. */
  private readonly main: Record<keyof Figures, Reading> = {
    active_matches: ['Matches under way, countdowns included.', () => this.census.matches().length],
    players_online: ['People with a socket to this process.', () => this.census.online()],
    active_players: ['People seated in a match under way.', () => sum(this.census.matches())],
    ticks_processed: ['Ticks run, over all matches.', () => this.tickDuration.count],
    avg_tick_duration_ms: ["A recent tick's mean time.", () => this.recent.mean('tickMs', 'ticks')],
    avg_latency_ms: ['Mean recent round trip to the clients.', this.latency],
    avg_network_latency_ms: ['The same as avg_latency_ms.', this.latency],
    packets_per_second: ['Recent messages in and out.', () => this.recent.perSecond('packets')],
    process_resident_memory_bytes: ['Resident memory.', () => process.memoryUsage.rss()],
    process_cpu_seconds_total: ['User and system CPU time.', cpuSeconds],
  };
}
