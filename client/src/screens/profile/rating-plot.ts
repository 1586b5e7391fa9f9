import type { RatingHistory } from '#shared/protocol/players';

const GRID_STEPS = [10, 20, 50, 100, 200, 500];
const MAX_GRID_STEP = 1000;
const MAX_BANDS = 4;

/** Positions are percentages of the chart, from its top left. */
export interface RatingPlot {
  /** Evenly spaced, so that an evening of matches is not one spike. The first has no date. */
  points: { x: number; y: number; elo: number; at: string | undefined }[];
  grid: { y: number; elo: number }[];
  summary: { start: number; end: number; low: number; high: number; count: number };
}

export function plotRatings({ start, points }: RatingHistory): RatingPlot {
  const series = [{ elo: start, at: undefined }, ...points];
  const ratings = series.map(({ elo }) => elo);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const step = GRID_STEPS.find((size) => high - low <= size * MAX_BANDS) ?? MAX_GRID_STEP;
  const bottom = Math.floor((low - 1) / step) * step;
  const top = Math.ceil((high + 1) / step) * step;
  const yOf = (elo: number): number => (100 * (top - elo)) / (top - bottom);
  return {
    points: series.map(({ elo, at }, i) => ({
      x: (100 * i) / Math.max(points.length, 1),
      y: yOf(elo),
      elo,
      at,
    })),
    grid: Array.from({ length: (top - bottom) / step + 1 }, (_, i) => {
      const elo = bottom + i * step;
      return { y: yOf(elo), elo };
    }),
    summary: { start, end: points.at(-1)?.elo ?? start, low, high, count: points.length },
  };
}
