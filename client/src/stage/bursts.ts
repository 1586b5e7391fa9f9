import type { Burst, Stage } from '#shared/bridge/stage';
import { LEVELS } from './quality.ts';
import { SparkPool } from './spark-pool.ts';

const MAX_SPARKS = 512;
const RIPPLE_MS = 520;
const RIPPLE_LIFT = 0.1;
/** With reduced motion, the share of its speed that a spark keeps. */
const CALM_SPEED = 0.3;

/** The sparks and ripples under way. */
export class Bursts {
  private readonly sparks = new SparkPool(MAX_SPARKS);
  private ripples: { burst: Burst; radius: number; ageMs: number }[] = [];

  constructor(private readonly stage: Pick<Stage, 'draw' | 'quality' | 'reducedMotion'>) {}

  add(burst: Burst): void {
    const { quality, reducedMotion } = this.stage;
    const count = Math.min(burst.count, LEVELS[quality].sparksPerBurst);
    this.sparks.add({ ...burst, count, speed: burst.speed * (reducedMotion ? CALM_SPEED : 1) });
    if (burst.ripple && !reducedMotion)
      this.ripples.push({ burst, radius: burst.ripple, ageMs: 0 });
  }

  draw(deltaMs: number): void {
    const { stage } = this;
    for (const { x, y, z, heading, width, length, color, heat } of this.sparks.advance(deltaMs)) {
      const spark = { x, y, lift: -z, angle: heading, color };
      const flash = stage.reducedMotion ? 0 : heat;
      stage.draw('diamond', { ...spark, width: length, height: width, heat: flash });
      if (stage.quality !== 'low')
        stage.draw('glow', { ...spark, size: 5 * width, brightness: 0.6 });
    }

    this.ripples = this.ripples.filter((ripple) => (ripple.ageMs += deltaMs) < RIPPLE_MS);
    for (const { burst, radius, ageMs } of this.ripples) {
      const left = 1 - ageMs / RIPPLE_MS;
      const place = { x: burst.x, y: burst.y, lift: RIPPLE_LIFT, color: burst.color };
      stage.draw('ring', { ...place, size: 2 * radius * (1 - left ** 3), brightness: 1.4 * left });
      stage.draw('glow', { ...place, size: 2 * radius, brightness: left ** 3 });
    }
  }
}
