import { Counter, Registry } from 'prom-client';
import { VIOLATIONS, type Violation } from '#shared/protocol/cheats';

/** One process's measurements, in a registry of its own. No label holds a player or a room. */
export class Metrics {
  readonly registry = new Registry();

  private readonly violations = new Counter({
    name: 'arcadehub_violations_total',
    help: 'Anti-cheat violations, by type.',
    labelNames: ['type'],
    registers: [this.registry],
  });

  constructor() {
    // A series that appears only with its first event would hide that event from `increase`.
    for (const type of VIOLATIONS) this.violations.inc({ type }, 0);
  }

  countViolation(type: Violation): void {
    this.violations.inc({ type });
  }
}
