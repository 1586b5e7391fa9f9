// `Math.sin` and its like differ between engines. These use only + - * /, which do not.

/** Angles are whole tenths of a degree, from the x axis toward the y axis. */
export const FULL_TURN = 3600;
/** What `sine` and `cosine` give in place of 1. */
export const UNIT = 10_000;

const [QUARTER, HALF] = [FULL_TURN / 4, FULL_TURN / 2];

/** By its series, for an angle of up to a quarter turn. */
function exactSine(angle: number): number {
  const radians = (angle * Math.PI) / HALF;
  let [term, sum] = [radians, radians];
  for (let power = 3; power < 20; power += 2)
    sum += term *= (-radians * radians) / (power * (power - 1));
  return sum;
}

/** @example const dy = Math.trunc((speed * sine(angle)) / UNIT); */
export function sine(angle: number): number {
  const turned = ((angle % FULL_TURN) + FULL_TURN) % FULL_TURN;
  const size = Math.round(UNIT * exactSine(QUARTER - Math.abs((turned % HALF) - QUARTER)));
  return turned > HALF ? 0 - size : size;
}

export function cosine(angle: number): number {
  return sine(angle + QUARTER);
}

/** The nearest angle that points from the origin to (x, y), from 0 up to a full turn. */
export function angleTo(x: number, y: number): number {
  let [low, high] = [0, QUARTER];
  while (low < high) {
    const middle = (low + high) >> 1;
    const isPast =
      Math.abs(y) * exactSine(QUARTER - middle - 0.5) > Math.abs(x) * exactSine(middle + 0.5);
    if (isPast) low = middle + 1;
    else high = middle;
  }
  const upper = x < 0 ? HALF - low : low;
  return y < 0 ? (FULL_TURN - upper) % FULL_TURN : upper;
}

/** From the origin to (x, y), rounded down. Exact for whole numbers of up to 60 million. */
export function distanceTo(x: number, y: number): number {
  const square = x * x + y * y;
  let root = Math.abs(x) + Math.abs(y);
  while (root * root > square) root = Math.floor((root + square / root) / 2);
  return root;
}
