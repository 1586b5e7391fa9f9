import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { DEFAULT_LANGUAGE, languageOf } from '#client/locales/catalog';
import { codeProblem, LANGUAGE_FOLDER, packLanguage } from '#client/locales/language-file';
import { filesUnder } from '../setup/files.js';

const bundleShape = z.record(z.string(), z.unknown());

const fileOf = (code: string): string => `${LANGUAGE_FOLDER}/${code}.json`;

function bundlesOf(root: string, language: string): string[] {
  return ['client', 'games']
    .flatMap((folder) => filesUnder(root, folder))
    .filter((file) => file.includes('/locales/') && languageOf(file) === language);
}

/** Why a new language cannot have this code, if it cannot. */
export function languageProblem(root: string, code: string): string | undefined {
  const problem = codeProblem(code);
  if (problem) return problem;
  if (existsSync(join(root, fileOf(code)))) return `${fileOf(code)} exists already.`;
  const builtIn = existsSync(join(root, 'client/src/locales', code));
  return builtIn ? `"${code}" is built in: see client/src/locales/${code}.` : undefined;
}

/**
 * Writes every English string to the language's file, for translation.
 * @returns that file, relative to the root
 */
export function writeLanguage(root: string, code: string): string {
  const bundles = bundlesOf(root, DEFAULT_LANGUAGE)
    // An added language's own name comes from the browser.
    .filter((file) => !file.endsWith('/language.json'))
    .map((file) => {
      const text = readFileSync(join(root, file), 'utf8');
      return [file, bundleShape.parse(JSON.parse(text))] as const;
    });
  const whole = packLanguage(Object.fromEntries(bundles));
  mkdirSync(join(root, LANGUAGE_FOLDER), { recursive: true });
  writeFileSync(join(root, fileOf(code)), `${JSON.stringify(whole, undefined, 2)}\n`);
  return fileOf(code);
}
