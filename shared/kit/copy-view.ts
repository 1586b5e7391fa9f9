import { ArraySchema, MapSchema, Metadata, type Schema } from '@colyseus/schema';
import { isRecord } from './is-record.ts';
import type { ViewSchema } from './rules.ts';
import { slideBetween } from './slide.ts';

/** Brings one part of a schema up to date, and returns it. */
type Copy = (source: unknown) => unknown;
/** Takes charge of one part, or of a new one. Its `Copy` remembers the values, which are slow to read back. */
type Copier = (current: unknown) => Copy;

/** One field of one structure, with the value that it was last given. */
interface Slot {
  name: string;
  copier: Copier | undefined;
  copy: Copy | undefined;
  known: unknown;
}

const UNKNOWN = Symbol('unknown');

function isSchemaClass(type: unknown): type is ViewSchema {
  return typeof type === 'function';
}

function mismatch(expected: string, source: unknown): TypeError {
  return new TypeError(`The view has ${JSON.stringify(source)} where its schema has ${expected}.`);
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

function primitivesCopier(type: string): Copier {
  return (current) => {
    const target: ArraySchema<unknown> =
      current instanceof ArraySchema ? current : new ArraySchema();
    let known: readonly unknown[] | undefined;
    return (source) => {
      if (!Array.isArray(source)) throw mismatch('an array', source);
      const before = known ?? target.toArray();
      const dropped = slideBetween(before, source);
      // Unknown meanwhile, in case the schema refuses an item.
      known = dropped === undefined ? before : undefined;
      if (dropped === undefined) return target;

      const common = Math.min(before.length, source.length);
      const pushes = source.length - (before.length - dropped);
      const slides = dropped > 0 && slideSurvives(source, type, dropped, pushes);
      if (slides) {
        for (let count = 0; count < dropped; count++) target.shift();
      } else {
        for (let count = before.length; count > common; count--) target.pop();
        for (let index = 0; index < common; index++) {
          if (before[index] !== source[index]) target[index] = source[index];
        }
      }
      const kept = slides ? before.length - dropped : common;
      for (let index = kept; index < source.length; index++) target.push(source[index]);
      known = source.slice();
      return target;
    };
  };
}

function listCopier(copier: Copier): Copier {
  return (current) => {
    const target: ArraySchema<unknown> =
      current instanceof ArraySchema ? current : new ArraySchema();
    const items = target.toArray().map(copier);
    return (source) => {
      if (!Array.isArray(source)) throw mismatch('an array', source);
      for (; items.length > source.length; items.pop()) target.pop();
      for (let index = 0; index < source.length; index++) {
        const copy = items[index] ?? copier(undefined);
        const item = copy(source[index]);
        if (index < items.length) continue;
        target.push(item);
        items.push(copy);
      }
      return target;
    };
  };
}

function mapCopier(copier: Copier | undefined): Copier {
  return (current) => {
    const target: MapSchema<unknown> = current instanceof MapSchema ? current : new MapSchema();
    return (source) => {
      if (!isRecord(source)) throw mismatch('a map', source);
      for (const key of [...target.keys()]) if (!Object.hasOwn(source, key)) target.delete(key);
      for (const [key, value] of Object.entries(source)) {
        const before = target.get(key);
        const after = copier ? copier(before)(value) : value;
        if (after !== before) target.set(key, after);
      }
      return target;
    };
  };
}

function structureCopier(Class: ViewSchema): Copier {
  const types: unknown = Metadata.getFields(Class);
  const fields = Object.entries(isRecord(types) ? types : {}).map(([name, type]) => ({
    name,
    copier: copierOf(type),
  }));
  return (current) => {
    const target: unknown = current ?? new Class();
    if (!isRecord(target)) throw mismatch(Class.name, target);
    const slots = fields.map(({ name, copier }): Slot => ({
      name,
      copier,
      copy: undefined,
      known: UNKNOWN,
    }));
    return (source) => {
      if (!isRecord(source)) throw mismatch(Class.name, source);
      for (const slot of slots) {
        const value = source[slot.name];
        if (slot.copy && value !== undefined) slot.copy(value);
        else if (value !== slot.known) {
          const before = target[slot.name];
          const copy = value === undefined ? undefined : slot.copier?.(before);
          const after = copy ? copy(value) : value;
          if (after !== before) target[slot.name] = after;
          slot.copy = copy;
          slot.known = after;
        }
      }
      return target;
    };
  };
}

/** `undefined` for a primitive, which is simply assigned. */
function copierOf(type: unknown): Copier | undefined {
  if (typeof type === 'string') return undefined;
  if (isSchemaClass(type)) return structureCopier(type);
  if (isRecord(type) && 'map' in type) return mapCopier(copierOf(type.map));
  if (!isRecord(type) || !('array' in type)) {
    throw new TypeError('A view schema holds only primitives, refs, arrays and maps.');
  }
  const items = copierOf(type.array);
  return items ? listCopier(items) : primitivesCopier(String(type.array));
}

/**
 * Given an instance of the class, makes a function that brings it up to date with a plain view, with
 * as few changes as it can, since each change costs bytes in the next patch. For as long as that
 * function is in use, nothing else may change the instance.
 */
export function viewCopier(Class: ViewSchema): (target: Schema) => (view: object) => void {
  return structureCopier(Class);
}
