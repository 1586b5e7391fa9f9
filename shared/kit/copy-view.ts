import { ArraySchema, MapSchema, Metadata, type Schema } from '@colyseus/schema';
import type { ViewSchema } from './rules.ts';

/** Brings one part of a schema up to date, and returns it, or its replacement if it had none. */
type Copy = (target: unknown, source: unknown) => unknown;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isSchemaClass(type: unknown): type is ViewSchema {
  return typeof type === 'function';
}

function mismatch(expected: string, source: unknown): TypeError {
  return new TypeError(`The view has ${JSON.stringify(source)} where its schema has ${expected}.`);
}

/** How many items to drop from the front so that the rest are the start of `source`; or -1. */
function slideOf(target: readonly unknown[], source: readonly unknown[]): number {
  for (
    let dropped = Math.max(0, target.length - source.length);
    dropped < target.length;
    dropped++
  ) {
    let kept = dropped;
    while (kept < target.length && target[kept] === source[kept - dropped]) kept++;
    if (kept === target.length) return dropped;
  }
  return -1;
}

/** The types in which a missing item is encoded the same as a zero. */
const WHOLE_NUMBER = /^u?int(8|16|32)$/;

/**
 * After a shift, the encoder mistakes a pushed 0, '' or false for a gap, and sends the item that is
 * `dropped` places further on instead. That is harmless only where it comes to a zero as well.
 */
function slideSurvives(
  source: readonly unknown[],
  type: string,
  dropped: number,
  pushes: number,
): boolean {
  for (let index = source.length - pushes; index < source.length; index++) {
    if (!source[index] && (source[index + dropped] || !WHOLE_NUMBER.test(type))) return false;
  }
  return true;
}

/** A list that slid along, like a queue, is shifted and pushed rather than rewritten by index. */
function copyPrimitives(
  target: ArraySchema<unknown>,
  source: readonly unknown[],
  type: string,
): void {
  const before = target.toArray();
  let rewrites = Math.abs(before.length - source.length);
  const common = Math.min(before.length, source.length);
  for (let index = 0; index < common; index++) if (before[index] !== source[index]) rewrites++;
  if (rewrites === 0) return;

  const dropped = slideOf(before, source);
  const pushes = source.length - (before.length - dropped);
  if (dropped > 0 && dropped + pushes < rewrites && slideSurvives(source, type, dropped, pushes)) {
    for (let count = 0; count < dropped; count++) target.shift();
  } else {
    for (let count = before.length; count > common; count--) target.pop();
    for (let index = 0; index < common; index++) {
      if (before[index] !== source[index]) target[index] = source[index];
    }
  }
  for (let index = target.length; index < source.length; index++) target.push(source[index]);
}

function arrayCopier(itemType: unknown): Copy {
  const copyItem = copierOf(itemType);
  return (current, source) => {
    if (!Array.isArray(source)) throw mismatch('an array', source);
    const target: ArraySchema<unknown> =
      current instanceof ArraySchema ? current : new ArraySchema();
    if (!copyItem) {
      copyPrimitives(target, source, String(itemType));
      return target;
    }
    while (target.length > source.length) target.pop();
    const kept = target.length;
    for (let index = 0; index < source.length; index++) {
      if (index < kept) copyItem(target[index], source[index]);
      else target.push(copyItem(undefined, source[index]));
    }
    return target;
  };
}

function mapCopier(copyItem: Copy | undefined): Copy {
  return (current, source) => {
    if (!isRecord(source)) throw mismatch('a map', source);
    const target: MapSchema<unknown> = current instanceof MapSchema ? current : new MapSchema();
    for (const key of [...target.keys()]) if (!Object.hasOwn(source, key)) target.delete(key);
    for (const [key, value] of Object.entries(source)) {
      const before = target.get(key);
      const after = copyItem ? copyItem(before, value) : value;
      if (after !== before) target.set(key, after);
    }
    return target;
  };
}

function structureCopier(Class: ViewSchema): Copy {
  const types: unknown = Metadata.getFields(Class);
  const fields = Object.entries(isRecord(types) ? types : {}).map(([name, type]) => ({
    name,
    copy: copierOf(type),
  }));
  return (current, source) => {
    const target: unknown = current ?? new Class();
    if (!isRecord(source) || !isRecord(target)) throw mismatch(Class.name, source);
    for (const { name, copy } of fields) {
      const before = target[name];
      const value = source[name];
      const after = copy && value !== undefined ? copy(before, value) : value;
      if (after !== before) target[name] = after;
    }
    return target;
  };
}

/** `undefined` for a primitive, which is simply assigned. */
function copierOf(type: unknown): Copy | undefined {
  if (typeof type === 'string') return undefined;
  if (isSchemaClass(type)) return structureCopier(type);
  if (isRecord(type) && 'array' in type) return arrayCopier(type.array);
  if (isRecord(type) && 'map' in type) return mapCopier(copierOf(type.map));
  throw new TypeError('A view schema holds only primitives, refs, arrays and maps.');
}

/**
 * Makes a function that brings an instance of a schema class up to date with a plain view, with as
 * few changes as it can, since each change costs bytes in the next patch.
 */
export function viewCopier(Class: ViewSchema): (target: Schema, view: object) => void {
  return structureCopier(Class);
}
