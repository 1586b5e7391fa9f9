import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';

const TILE = [24, 20, 56];
const RING = [64, 224, 208];
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits each of red, green, blue and alpha. */
const PNG_FORMAT = Buffer.from([8, 6, 0, 0, 0]);
/** An icon file of one 256 × 256 picture in 32 bits, up to the picture's length and offset. */
const ICO_HEADER = Buffer.from('0000010001000000000001002000', 'hex');

/** A ring on a rounded square. `x` and `y` are distances from the centre; the edge is at 1. */
function pixel(x: number, y: number, size: number): number[] {
  const cover = (inside: number): number => Math.min(1, Math.max(0, (inside * size) / 2 + 0.5));
  const tile = cover(0.36 - Math.hypot(Math.max(x - 0.48, 0), Math.max(y - 0.48, 0)));
  const ring = cover(0.11 - Math.abs(Math.hypot(x, y) - 0.42));
  return [...TILE.map((value, i) => value + ((RING[i] ?? 0) - value) * ring), tile * 255];
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function pngChunk(type: string, ...data: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

function png(size: number): Buffer {
  const fromCentre = (index: number): number => Math.abs((2 * index + 1) / size - 1);
  // Each row starts with a byte for its filter, which is none.
  const stride = 1 + size * 4;
  const rows = Buffer.alloc(stride * size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      rows.set(pixel(fromCentre(x), fromCentre(y), size), y * stride + 1 + x * 4);
    }
  }
  return Buffer.concat([
    PNG_SIGNATURE,
    pngChunk('IHDR', uint32(size), uint32(size), PNG_FORMAT),
    pngChunk('IDAT', deflateSync(rows)),
    pngChunk('IEND'),
  ]);
}

function ico(picture: Buffer): Buffer {
  const place = [picture.length, ICO_HEADER.length + 8].map((value) => uint32(value).reverse());
  return Buffer.concat([ICO_HEADER, ...place, picture]);
}

function icnsChunk(type: string, ...data: Buffer[]): Buffer {
  const body = Buffer.concat(data);
  return Buffer.concat([Buffer.from(type), uint32(body.length + 8), body]);
}

/** Draws the app's icon for Linux, Windows and macOS, at `path` with each one's extension. */
export async function writeIcons(path: string): Promise<void> {
  const [small, large] = [png(256), png(512)];
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.png`, large);
  await writeFile(`${path}.ico`, ico(small));
  await writeFile(
    `${path}.icns`,
    icnsChunk('icns', icnsChunk('ic08', small), icnsChunk('ic09', large)),
  );
}
