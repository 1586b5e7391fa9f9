import { relative } from 'node:path';
import type * as Eslint from 'eslint';
import type SveltePlugin from 'eslint-plugin-svelte';
import type TsPlugin from 'typescript-eslint';
import { determinism } from '../check/determinism.js';
import { noNetwork } from '../check/no-network.js';
import { importFrom } from './from-folder.ts';

const forbid = (regex: string, message: string): Eslint.Linter.RulesRecord => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

/**
 * The lint rules that keep rules pure and clients off the network. They need no types, so it is quick.
 *
 * @param game the pattern of a game's folder under `cwd`
 */
export async function lintGames(cwd: string, folders: string[], game: string): Promise<string[]> {
  const { ESLint } = await importFrom<typeof Eslint>(cwd, 'eslint');
  const { default: svelte } = await importFrom<{ default: typeof SveltePlugin }>(
    cwd,
    'eslint-plugin-svelte',
  );
  const { parser } = await importFrom<typeof TsPlugin>(cwd, 'typescript-eslint');
  const eslint = new ESLint({
    cwd,
    overrideConfigFile: true,
    allowInlineConfig: false,
    errorOnUnmatchedPattern: false,
    overrideConfig: [
      { ignores: ['**/*.test.ts', '**/testing/**'] },
      { files: ['**/*.ts'], languageOptions: { parser } },
      ...svelte.configs.base,
      { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser } } },
      {
        files: [`${game}{rules,server/bot}/**/*.ts`],
        rules: {
          ...determinism,
          ...forbid('^(node:|svelte|@babylonjs)|/client/', 'Rules and bots run on both sides.'),
        },
      },
      {
        files: [`${game}client/**/*.{ts,svelte}`],
        rules: {
          ...noNetwork,
          ...forbid(
            '^(node:|@colyseus/sdk)',
            "A game's client gets all that it needs from the bridge.",
          ),
        },
      },
    ],
  });
  return (await eslint.lintFiles(folders)).flatMap(({ filePath, messages }) => {
    const file = relative(cwd, filePath).replaceAll('\\', '/');
    return messages.map(({ line, message }) => `${file}:${line}: ${message}`);
  });
}
