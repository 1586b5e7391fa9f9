import { gunzipSync } from 'fflate';
import { unpackTar } from 'modern-tar';
import { Refused } from '../protocol/errors.ts';
import { LIMITS } from '../protocol/limits.ts';

export type PackageFiles = Map<string, Uint8Array<ArrayBuffer>>;

/** As npm packs it. */
const FOLDER = 'package/';
const MEGABYTE = 1024 * 1024;

export function badPackage(problem: string): Refused {
  return new Refused('bad_package', { problem });
}

/** A package's files by their paths within it. Nothing is ever written to a disk. */
export async function unpackGame(archive: Uint8Array): Promise<PackageFiles> {
  const { packageBytes, unpackedBytes } = LIMITS;
  if (archive.length > packageBytes) throw badPackage(`it is over ${packageBytes / MEGABYTE} MB`);
  const entries = await (async () => {
    // gzip ends with the size that it unpacks to, and no more than that is taken.
    const size = new DataView(archive.buffer, archive.byteOffset).getUint32(
      archive.length - 4,
      true,
    );
    if (archive[0] === 0x1f && size > unpackedBytes)
      throw badPackage(`it unpacks to over ${unpackedBytes / MEGABYTE} MB`);
    return unpackTar(gunzipSync(archive), { strict: true });
  })().catch((error: unknown) => {
    throw error instanceof Refused
      ? error
      : badPackage('it is no whole .tgz file, as "arcadehub game pack" writes');
  });
  const files: PackageFiles = new Map();
  for (const {
    header: { name, type = 'file' },
    data,
  } of entries) {
    const isInside = `${name}/`.startsWith(FOLDER) && !name.split(/[/\\]/).includes('..');
    if (!isInside || !['file', 'directory'].includes(type))
      throw badPackage(
        `${JSON.stringify(name.slice(0, 100))} is a link, or a path outside its folder`,
      );
    if (type === 'file') files.set(name.slice(FOLDER.length), new Uint8Array(data ?? []));
  }
  return files;
}
