import { INK } from './palette.ts';

/** One SVG path. A picture is a flat list of them, with no filter or gradient to slow painting. */
export interface Shape {
  d: string;
  fill: string;
  stroke?: string;
  width?: number;
  opacity?: number;
  transform?: string;
}

const OUTLINE = 1.7;

export function oval(x: number, y: number, across: number, down = across): string {
  const arc = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${arc} ${2 * across} 0${arc} ${-2 * across} 0Z`;
}

/** Filled and outlined. */
export function solid(d: string, fill: string): Shape {
  return { d, fill, stroke: INK, width: OUTLINE };
}

export function flat(d: string, fill: string, opacity = 1): Shape {
  return { d, fill, opacity };
}

export function line(d: string, stroke = INK, width = OUTLINE): Shape {
  return { d, fill: 'none', stroke, width };
}

/** A thick outlined stroke: a limb, a tail or a handle. */
export function tube(d: string, colour: string, width: number): Shape[] {
  return [line(d, INK, width + 2 * OUTLINE), line(d, colour, width)];
}

function transformed(shapes: Shape[], transform: string): Shape[] {
  return shapes.map((shape) => ({ ...shape, transform: `${transform}${shape.transform ?? ''}` }));
}

export function placed(shapes: Shape[], x: number, y: number, scale = 1, degrees = 0): Shape[] {
  return transformed(shapes, `translate(${x} ${y})scale(${scale})rotate(${degrees})`);
}

export function flipped(shapes: Shape[]): Shape[] {
  return transformed(shapes, 'scale(-1 1)');
}

/** The shapes and their mirror image. */
export function paired(...shapes: Shape[]): Shape[] {
  return [...shapes, ...flipped(shapes)];
}
