import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Imports a build tool from a game's own development dependencies, so that a server needs none. */
export async function importFrom<Module>(folder: string, name: string): Promise<Module> {
  let path: string;
  try {
    path = createRequire(join(folder, 'package.json')).resolve(name);
  } catch (cause) {
    throw new Error(
      `${name} is not installed here. Run this in a game's folder, after "npm install".`,
      { cause },
    );
  }
  return (await import(pathToFileURL(path).href)) as Module;
}
