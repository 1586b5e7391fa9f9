import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { HEIGHT, WIDTH } from '../../../../rules/stack.ts';
import type { Cue } from '../cues.ts';
import { pointIn, type WellPlacement } from '../layout.ts';
import { colorOf } from './block.ts';

const LIFE_MS = { lock: 200, clear: 380, shot: 450 };
const SPARKS = { lifeMs: 650, randomness: 0.8 };
const SHAKES = { slam: 0.12, perLine: 0.13, toppedOut: 0.9 };
const SHOT_TAIL = 8;
const ABOVE = 0.1;

interface Fade {
  leftMs: number;
  lifeMs: number;
  /** `left` goes from 1 to 0. */
  draw: (left: number) => void;
}

/** The flashes, sparks and shots that cues set off. */
export class Effects {
  private fades: Fade[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly placements: readonly WellPlacement[],
  ) {}

  show(cue: Cue): void {
    const placement = at(this.placements, cue.seat);
    const { palette } = this.stage;
    const color = at(palette.seats, cue.seat);
    if (cue.type === 'locked') this.lock(placement, cue);
    else if (cue.type === 'cleared') this.clear(placement, cue.rows, color);
    else if (cue.type === 'attacked')
      this.shoot(placement, at(this.placements, cue.target), cue.lines, color);
    else if (cue.type === 'flourish') this.explode(placement, palette.secondary);
    else if (cue.type === 'rose') this.shake(placement, SHAKES.perLine * cue.lines);
    else if (cue.type === 'toppedOut') {
      this.explode(placement, color);
      this.shake(placement, SHAKES.toppedOut);
    }
  }

  draw(deltaMs: number): void {
    for (const fade of this.fades) {
      fade.draw(fade.leftMs / fade.lifeMs);
      fade.leftMs -= deltaMs;
    }
    this.fades = this.fades.filter(({ leftMs }) => leftMs > 0);
  }

  private fade(lifeMs: number, draw: Fade['draw']): void {
    if (!this.stage.reducedMotion) this.fades.push({ leftMs: lifeMs, lifeMs, draw });
  }

  /** A rival's small well never jolts the player's. */
  private shake(placement: WellPlacement, strength: number): void {
    if (placement.full) this.stage.shake(strength);
  }

  private lock(
    placement: WellPlacement,
    { cells, kind, dropped }: Extract<Cue, { type: 'locked' }>,
  ): void {
    const { stage } = this;
    const { scale } = placement;
    const color = colorOf(kind);
    if (dropped > 0 && this.placements.filter(({ full }) => full).length === 1)
      this.shake(placement, SHAKES.slam);
    this.fade(LIFE_MS.lock, (left) => {
      for (const { x, y } of cells) {
        const light = { lift: ABOVE, color };
        stage.draw('glow', {
          ...light,
          ...pointIn(placement, x + 0.5, y + 0.5),
          size: 2.4 * scale,
          heat: 0.5,
          brightness: left,
        });
        const length = dropped * left;
        if (length === 0) continue;
        const streak = {
          ...pointIn(placement, x + 0.5, y + length / 2),
          angle: Math.PI / 2,
          width: length * scale,
          height: 1.6 * scale,
        };
        stage.draw('beam', { ...light, ...streak, brightness: 0.3 * left });
      }
    });
  }

  private clear(placement: WellPlacement, rows: readonly number[], color: string): void {
    const { stage } = this;
    const { scale } = placement;
    this.shake(placement, SHAKES.perLine * rows.length);
    for (const y of rows) {
      for (const share of [0.15, 0.5, 0.85]) {
        stage.burst({
          ...SPARKS,
          ...pointIn(placement, WIDTH * share, y + 0.5),
          color,
          count: 8,
          speed: 7 * scale,
          size: 0.2 * scale,
        });
      }
      const line = { ...pointIn(placement, WIDTH / 2, y + 0.5), lift: ABOVE, color };
      this.fade(LIFE_MS.clear, (left) => {
        stage.draw('square', {
          ...line,
          width: WIDTH * scale,
          height: left ** 3 * scale,
          heat: 0.85,
        });
        stage.draw('beam', {
          ...line,
          width: (WIDTH + 6 * (1 - left)) * scale,
          height: 3 * scale,
          brightness: left,
        });
      });
    }
  }

  private shoot(from: WellPlacement, to: WellPlacement, lines: number, color: string): void {
    const start = pointIn(from, WIDTH / 2, HEIGHT / 2);
    const end = pointIn(to, 0, 1);
    const size = 1.4 + 0.3 * Math.min(lines, 6);
    this.fade(LIFE_MS.shot, (left) => {
      for (let spot = 0; spot < SHOT_TAIL; spot++) {
        const along = Math.max(0, 1 - left - 0.02 * spot);
        const x = start.x + (end.x - start.x) * along;
        const y = start.y + (end.y - start.y) * along + 4 * Math.sin(Math.PI * along);
        this.stage.draw('glow', {
          x,
          y,
          lift: ABOVE,
          size,
          color,
          brightness: 1 - spot / SHOT_TAIL,
        });
      }
    });
  }

  private explode(placement: WellPlacement, color: string): void {
    const { scale } = placement;
    this.stage.burst({
      ...SPARKS,
      ...pointIn(placement, WIDTH / 2, HEIGHT / 2),
      color,
      count: 60,
      lifeMs: 1100,
      speed: 12 * scale,
      size: 0.22 * scale,
      ripple: 7 * scale,
    });
  }
}
