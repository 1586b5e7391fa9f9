import type { Burst } from '#shared/bridge/stage';

/** One particle at this moment, in world units. */
export interface Spark {
  x: number;
  y: number;
  z: number;
  /** Of its flight, in radians. */
  heading: number;
  width: number;
  length: number;
  color: string;
  /** From 1, white hot, down to 0. */
  heat: number;
}

interface Flight extends Spark {
  burst: Burst;
  speed: number;
  /** From 0 to 1: how much of its speed goes toward the camera. */
  lift: number;
  /** Its width at birth. */
  size: number;
  ageMs: number;
}

/** The share of its life in which a spark cools to its own colour. */
const COOLING = 0.15;
/** How many widths longer than wide a spark is at full speed. */
const STREAK = 2;
const MAX_LIFT = 0.6;
const SIZE_SPREAD = 0.5;

/** The sparks in flight. When it is full, new ones take the place of the oldest. */
export class SparkPool {
  private readonly flights: Flight[] = [];

  constructor(
    private readonly capacity: number,
    private readonly random: () => number = Math.random,
  ) {}

  add(burst: Burst): void {
    const count = Math.min(burst.count, this.capacity);
    for (let index = 0; index < count; index++) {
      this.flights.push({
        burst,
        // One to each slice of the circle, so that a small burst is still round.
        heading: ((index + this.random()) / count) * 2 * Math.PI,
        speed: burst.speed * (1 + burst.randomness * (2 * this.random() - 1)),
        lift: this.random() * MAX_LIFT,
        size: burst.size * (1 - this.random() * SIZE_SPREAD),
        color: burst.color,
        ...{ ageMs: 0, x: 0, y: 0, z: 0, width: 0, length: 0, heat: 0 },
      });
    }
    this.flights.splice(0, this.flights.length - this.capacity);
  }

  /** @returns the living sparks, good until the next call */
  advance(deltaMs: number): readonly Spark[] {
    let living = 0;
    for (const flight of this.flights) {
      flight.ageMs += deltaMs;
      if (flight.ageMs >= flight.burst.lifeMs) continue;
      fly(flight);
      this.flights[living++] = flight;
    }
    this.flights.length = living;
    return this.flights;
  }
}

/** A spark slows to a stop and shrinks to nothing over its life. */
function fly(flight: Flight): void {
  const { x, y, size, lifeMs } = flight.burst;
  const lived = flight.ageMs / lifeMs;
  const left = 1 - lived;
  const travelled = (flight.speed * (lifeMs / 1000) * (1 - left ** 3)) / 3;
  flight.x = x + Math.cos(flight.heading) * travelled;
  flight.y = y + Math.sin(flight.heading) * travelled;
  flight.z = -size - flight.lift * travelled;
  flight.width = flight.size * (1 - lived ** 2);
  flight.length = flight.width * (1 + STREAK * left ** 4);
  flight.heat = Math.max(0, 1 - lived / COOLING);
}
