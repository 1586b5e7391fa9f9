import { Protocol } from '@colyseus/core';
import { $refId, ArraySchema, encode, Metadata, OPERATION, Schema } from '@colyseus/schema';
import * as z from 'zod';
import { isRecord } from '#shared/kit/is-record';
import { slideBetween } from '#shared/kit/slide';

/** In a patch, this and a number say which part the changes that follow are in. */
const SWITCH_TO_PART = 255;
const ROOT = 0;
const BUFFER_BYTES = 16 * 1024;
const typesShape = z.record(z.string(), z.unknown());

/** The fields of a structure that may change, each with the same for its own parts, or `true` for all. */
export interface Selection {
  readonly [field: string]: Selection | true;
}

type Encode = (bytes: Uint8Array, value: unknown, at: { offset: number }) => void;
/** Writes the changes in one part. @returns false when they are more than it can express */
type Writer = (patch: PatchBuffer, before: unknown, after: unknown) => boolean;

/** Where patches are written, one at a time. */
export class PatchBuffer {
  readonly bytes = new Uint8Array(BUFFER_BYTES);
  offset = 0;
  private part = ROOT;

  begin(): void {
    this.bytes[0] = Protocol.ROOM_STATE_PATCH;
    this.offset = 1;
    this.part = ROOT;
  }

  /** Begins a change in a part, with its first byte. */
  change(part: number, operation: number): void {
    if (part !== this.part) {
      this.bytes[this.offset++] = SWITCH_TO_PART;
      encode.number(this.bytes, (this.part = part), this);
    }
    this.bytes[this.offset++] = operation;
  }

  changeItem(list: number, operation: number, index: number): void {
    this.change(list, operation);
    encode.number(this.bytes, index, this);
  }
}

const isEncode = (found: unknown): found is Encode => typeof found === 'function';
const unchangeable: Writer = (_patch, before, after) => before === after;

function encodeOf(type: unknown): Encode | undefined {
  const found: unknown = typeof type === 'string' && Reflect.get(encode, type);
  return isEncode(found) ? found : undefined;
}

function partOf(instance: object): number {
  return Number(Reflect.get(instance, $refId));
}

function primitiveWriter(part: number, field: number, put: Encode): Writer {
  return (patch, _before, after) => {
    patch.change(part, field | (after === undefined ? OPERATION.DELETE : OPERATION.ADD));
    if (after !== undefined) put(patch.bytes, after, patch);
    return true;
  };
}

/** Indices count from the list as it was, since a client closes the gaps only at the end. */
function primitivesWriter(list: number, put: Encode): Writer {
  return (patch, before, after) => {
    if (!Array.isArray(before) || !Array.isArray(after)) return false;
    const dropped = slideBetween(before, after);
    if (dropped === undefined) return true;
    const end = Math.max(before.length, after.length + dropped);
    for (let index = 0; index < end; index++) {
      const place = index - dropped;
      if (place < 0 || place >= after.length) patch.changeItem(list, OPERATION.DELETE, index);
      else if (index >= before.length || before[index] !== after[place]) {
        patch.changeItem(list, index < before.length ? OPERATION.REPLACE : OPERATION.ADD, index);
        put(patch.bytes, after[place], patch);
      }
    }
    return true;
  };
}

function listWriter(items: Writer[]): Writer {
  return (patch, before, after) => {
    if (!Array.isArray(before) || !Array.isArray(after) || after.length !== items.length)
      return false;
    for (let index = 0; index < items.length; index++)
      if (!items[index]?.(patch, before[index], after[index])) return false;
    return true;
  };
}

function structureWriter(instance: Schema, selection: Selection | true): Writer {
  const types = Object.entries(typesShape.parse(Metadata.getFields(instance.constructor)));
  const own: { name: string; write: Writer }[] = [];
  const parts: typeof own = [];
  for (const [field, [name, type]] of types.entries()) {
    const selected = selection === true || selection[name];
    if (!selected) continue;
    const put = encodeOf(type);
    if (put) own.push({ name, write: primitiveWriter(partOf(instance), field, put) });
    else parts.push({ name, write: writerOf(Reflect.get(instance, name), type, selected) });
  }
  // Its own fields first, so that the patch need not come back to it.
  const fields = [...own, ...parts];
  return (patch, before, after) => {
    if (before === after) return true;
    if (!isRecord(before) || !isRecord(after)) return false;
    for (const { name, write } of fields) {
      const was = before[name];
      const is = after[name];
      if (was !== is && !write(patch, was, is)) return false;
    }
    return true;
  };
}

function writerOf(instance: unknown, type: unknown, selection: Selection | true): Writer {
  if (Schema.isSchema(instance)) return structureWriter(instance, selection);
  if (!(instance instanceof ArraySchema) || !isRecord(type)) return unchangeable;
  const put = encodeOf(type.array);
  if (put) return primitivesWriter(partOf(instance), put);
  return listWriter(instance.toArray().map((item) => writerOf(item, type.array, selection)));
}

/**
 * Writes Colyseus's patch straight from two plain views, at a third of the cost of changing the
 * schema and encoding that. It knows the parts that the state has now, and gives `undefined` when
 * one comes or goes, for a map, and when the buffer is too small.
 */
export function quickPatcher(
  state: Schema,
  selection: Selection | true,
  patch: PatchBuffer,
): (before: object, after: object) => Uint8Array | undefined {
  const write = structureWriter(state, selection);
  return (before, after) => {
    patch.begin();
    const fits = write(patch, before, after) && patch.offset <= BUFFER_BYTES;
    return fits ? patch.bytes.subarray(0, patch.offset) : undefined;
  };
}
