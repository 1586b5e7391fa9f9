import { Counter, Gauge, Registry } from 'prom-client';
import { VIOLATIONS, type Violation } from '#shared/protocol/cheats';
import { figuresShape, type Figures } from '#shared/protocol/health';
import { SECOND, type Clock } from '../time/clock.ts';
import { Census } from './census.ts';
import { PlainHistogram } from './plain-histogram.ts';
import { RecentTotals } from './recent-totals.ts';

const MICROSECONDS_A_SECOND = 1e6;

const FIGURES: Record<keyof Figures, [kind: 'gauge' | 'counter', help: string]> = {
  active_matches: ['gauge', 'Matches under way, their countdowns included.'],
  players_online: ['gauge', 'People with at least one socket to this process.'],
  active_players: ['gauge', 'People seated in a match under way.'],
  ticks_processed: ['counter', 'Ticks run, over all matches.'],
  avg_tick_duration_ms: ['gauge', "Mean time of one match's tick, over the last 10 to 15 s."],
  avg_latency_ms: ['gauge', 'Mean round trip to the clients, over the last 10 to 15 s.'],
  avg_network_latency_ms: ['gauge', 'The same as avg_latency_ms.'],
  packets_per_second: ['gauge', 'WebSocket messages in and out, over the last 10 to 15 s.'],
  process_resident_memory_bytes: ['gauge', 'Resident memory.'],
  process_cpu_seconds_total: ['counter', 'User and system CPU time.'],
};

/** One process's measurements, in a registry of its own. No label holds a player or a room. */
export class Metrics {
  readonly registry = new Registry();
  readonly census = new Census();
  /** WebSocket messages. Plain numbers, since they are counted on every tick. */
  readonly packets = { received: 0, sent: 0 };
  readonly recent: RecentTotals<'ticks' | 'tickMs' | 'pings' | 'pingMs' | 'packets'>;

  readonly tickDuration = this.histogram(
    'arcadehub_tick_duration_seconds',
    "How long one match's tick took, its patch included.",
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
  private readonly violations = new Counter({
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

    for (const name of figuresShape.keyof().options) {
      const [kind, help] = FIGURES[name];
      this[kind](name, help, this.readers[name]);
    }
    this.counter(
      'arcadehub_packets_received_total',
      'WebSocket messages in.',
      () => this.packets.received,
    );
    this.counter(
      'arcadehub_packets_sent_total',
      'WebSocket messages out.',
      () => this.packets.sent,
    );
    this.gauge('nodejs_heap_size_used_bytes', 'Heap in use.', () => process.memoryUsage().heapUsed);
    this.gauge(
      'process_start_time_seconds',
      'When the process started.',
      () => performance.timeOrigin / SECOND,
    );
  }

  countViolation(type: Violation): void {
    this.violations.inc({ type });
  }

  figures(): Figures {
    const values = Object.entries(this.readers).map(([name, read]) => [name, read()]);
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

  private histogram(name: string, help: string, boundsMs: number[]): PlainHistogram {
    return new PlainHistogram({ name, help, boundsMs }, this.registry);
  }

  private readonly readers: Record<keyof Figures, () => number> = {
    active_matches: () => this.census.matches().length,
    players_online: () => this.census.online(),
    active_players: () => this.census.matches().reduce((sum, seated) => sum + seated, 0),
    ticks_processed: () => this.tickDuration.count,
    avg_tick_duration_ms: () => this.recent.mean('tickMs', 'ticks'),
    avg_latency_ms: () => this.recent.mean('pingMs', 'pings'),
    avg_network_latency_ms: () => this.recent.mean('pingMs', 'pings'),
    packets_per_second: () => this.recent.perSecond('packets'),
    process_resident_memory_bytes: () => process.memoryUsage.rss(),
    process_cpu_seconds_total: () => {
      const { user, system } = process.cpuUsage();
      return (user + system) / MICROSECONDS_A_SECOND;
    },
  };
}
