import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { recordShape } from '#shared/kit/record';
import type { MatchRecord } from '#shared/kit/record';

export function packRecord(record: MatchRecord): Promise<Buffer> {
  return promisify(gzip)(JSON.stringify(record));
}

export async function unpackRecord(packed: Buffer): Promise<MatchRecord> {
  const json = await promisify(gunzip)(packed);
  return recordShape.parse(JSON.parse(json.toString()));
}
