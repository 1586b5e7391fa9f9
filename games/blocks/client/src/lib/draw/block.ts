import type { Shape } from '#shared/bridge/pieces';
import type { Stage } from '#shared/bridge/stage';
import type { Cell } from '../../../../rules/pieces.ts';

interface Look {
  color: string;
  /** What is stamped on each block, so that kinds differ by more than colour. */
  mark: Shape;
  width: number;
  height: number;
  angle: number;
}

const DOT = { width: 0.34, height: 0.34, angle: 0 };
const BAR = { mark: 'square', width: 0.56, height: 0.15 } as const;
const LOOKS: Readonly<Record<string, Look>> = {
  I: { color: '#FF6B9A', ...BAR, angle: 0 },
  J: { color: '#FFD24A', mark: 'circle', ...DOT },
  L: { color: '#35E0C8', mark: 'diamond', ...DOT },
  O: { color: '#B18CFF', mark: 'square', ...DOT },
  S: { color: '#FF8A3D', ...BAR, angle: Math.PI / 4 },
  T: { color: '#8CF04A', mark: 'triangle', ...DOT, angle: Math.PI / 2 },
  Z: { color: '#4FA8FF', ...BAR, angle: -Math.PI / 4 },
};
const GARBAGE_COLOR = '#8792A6';
/** In cells. */
const BLOCK = { size: 0.94, depth: 0.7 };

export const colorOf = (kind: string): string => LOOKS[kind]?.color ?? GARBAGE_COLOR;

/** One cell of a piece or of the stack, `scale` across, with its face in the plane of play. */
export function drawBlock(
  stage: Stage,
  kind: string,
  { x, y }: Cell,
  scale: number,
  { brightness = 1, heat = 0 } = {},
): void {
  const color = colorOf(kind);
  const depth = BLOCK.depth * scale;
  stage.draw('box', {
    x,
    y,
    lift: -depth / 2,
    size: BLOCK.size * scale,
    depth,
    color,
    brightness,
    heat,
  });
  const look = LOOKS[kind];
  if (!look) return;
  const { mark, width, height, angle } = look;
  stage.draw(mark, {
    x,
    y,
    lift: 0.03,
    width: width * scale,
    height: height * scale,
    angle,
    color,
    brightness: 0.22,
  });
}
