import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const FOR_FORGE = ['devDependencies', 'config'];

async function keepOnly(folder: string, kept: string[]): Promise<void> {
  const names = await readdir(folder);
  const missing = kept.filter((name) => !names.includes(name));
  if (missing.length > 0) throw new Error(`${folder} has no ${missing.join(' or ')}.`);
  for (const name of names) {
    if (!kept.includes(name)) await rm(join(folder, name), { recursive: true });
  }
}

/** Once the native modules are built, drops what only built them and other systems' binaries. */
export async function trimApp(target: {
  buildPath: string;
  platform: string;
  arch: string;
}): Promise<void> {
  const { buildPath, platform, arch } = target;
  const sqlite = join(buildPath, 'node_modules/better-sqlite3');
  await keepOnly(sqlite, ['LICENSE', 'package.json', 'lib', 'build']);
  await keepOnly(join(sqlite, 'build'), ['Release']);
  await keepOnly(join(sqlite, 'build/Release'), ['better_sqlite3.node']);
  await keepOnly(join(buildPath, 'node_modules/bcrypt/prebuilds'), [`${platform}-${arch}`]);
  await rm(join(buildPath, 'node_modules/.staged'));

  const path = join(buildPath, 'package.json');
  const manifest: unknown = JSON.parse(await readFile(path, 'utf8'));
  const fields = Object.entries(manifest ?? {}).filter(([field]) => !FOR_FORGE.includes(field));
  await writeFile(path, JSON.stringify(Object.fromEntries(fields), undefined, 2));
}
