import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import * as schema from '@colyseus/schema';
import * as z from 'zod';
import { badPackage, type PackageFiles } from '#shared/files/game-package';
import { PACKAGE_FILES } from '#shared/protocol/packages';

/** A game gets the server's own of these, since both tell their objects by class. */
const SHARED = new Map<string, unknown>([
  ['zod', z],
  ['@colyseus/schema', schema],
]);
const requireBuiltIn = createRequire(import.meta.url);

/** Runs a packed game's server half. @returns what it exports */
export function runBundle(code: string, filename: string): unknown {
  const module = { exports: {} };
  const require = (id: string): unknown =>
    SHARED.get(id) ?? requireBuiltIn(`node:${id.replace(/^node:/, '')}`);
  Reflect.apply(compileFunction(code, ['module', 'exports', 'require'], { filename }), undefined, [
    module,
    module.exports,
    require,
  ]);
  return module.exports;
}

export function textIn(files: PackageFiles, part: 'listing' | 'server' | 'records'): string {
  const file = files.get(PACKAGE_FILES[part]);
  if (!file)
    throw badPackage(`it has no ${PACKAGE_FILES[part]}. Make it with "arcadehub game pack"`);
  return new TextDecoder().decode(file);
}
