import { Refused } from '#shared/protocol/errors';
import { telemetryReportShape, type TelemetryReport } from '#shared/protocol/telemetry';
import { route, type Route } from '../http/route.ts';
import type { Clock } from '../time/clock.ts';
import { TokenBucket } from '../time/rate-limiter.ts';
import type { Logger } from 'pino';

const KEPT = 1000;
/** For all senders together, since nothing tells them apart. */
const PER_SECOND = 20;
const BURST = 100;
/** Fewer go to the log, which may be a file. */
const LOGGED_PER_SECOND = 0.1;

/** `at` is when it came, in milliseconds since 1970. */
type KeptReport = TelemetryReport & { at: number };

/** The latest telemetry from players who turned it on. It lasts until the server stops. */
export class ClientReports {
  private readonly kept: KeptReport[] = [];
  private readonly limit: TokenBucket;
  private readonly logLimit: TokenBucket;

  constructor(
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {
    this.limit = new TokenBucket(clock, PER_SECOND, BURST);
    this.logLimit = new TokenBucket(clock, LOGGED_PER_SECOND, BURST);
  }

  add(report: TelemetryReport, requestId?: string): void {
    if (!this.limit.take()) throw new Refused('too_fast', { limit: PER_SECOND });
    this.kept.push({ ...report, at: this.clock.now() });
    if (this.kept.length > KEPT) this.kept.shift();
    if (!this.logLimit.take()) return;
    if (report.errors.length > 0) this.logger.warn({ ...report, requestId }, 'A client met errors');
    else this.logger.info({ ...report, requestId }, 'A client reported its frame rate');
  }

  /** Newest first. */
  recent(): readonly KeptReport[] {
    return this.kept.toReversed();
  }
}

export function telemetryRoute(reports: ClientReports): Route {
  return route('POST /api/telemetry', {
    summary: 'Report a frame rate and client errors, with no name attached',
    access: 'public',
    body: telemetryReportShape,
    handle: ({ body, requestId }) => reports.add(body, requestId),
  });
}
