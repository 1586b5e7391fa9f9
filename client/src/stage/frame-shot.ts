import { placeField, type Layout, type Rect } from './place-field.ts';

/** In world units; `tilt` is in radians. */
export interface Field {
  width: number;
  height: number;
  tilt?: number;
}

/** How a camera that looks at the origin shows a field. */
export interface Shot {
  /** From the camera to the origin, in world units. */
  distance: number;
  /** A point at (x, y, z) before the camera lands at `scale * (x or y) / z + shift`, from -1 to 1. */
  lens: { scaleX: number; scaleY: number; shiftX: number; shiftY: number };
  /** Where the field lands on the canvas. */
  place: Rect;
}

/** In lengths of the field's longer side: near enough for depth, far enough to keep lines true. */
const CAMERA_DISTANCE = 2.2;

/** Moves the field about the canvas by shifting the lens, so its perspective is the same anywhere. */
export function frameShot({ width, height, tilt = 0 }: Field, layout: Layout): Shot {
  const distance = CAMERA_DISTANCE * Math.max(width, height);
  const rise = (height / 2) * Math.cos(tilt);
  const lean = (height / 2) * Math.sin(tilt);
  const top = rise / (distance + lean);
  const bottom = -rise / (distance - lean);
  const across = width / (distance - Math.abs(lean));

  const place = placeField(across / (top - bottom), layout);
  const scaleX = (2 * place.width) / layout.width / across;
  const scaleY = (2 * place.height) / layout.height / (top - bottom);
  const shiftX = (2 * place.left + place.width) / layout.width - 1;
  const shiftY = 1 - (2 * place.top) / layout.height - scaleY * top;
  return { distance, lens: { scaleX, scaleY, shiftX, shiftY }, place };
}
