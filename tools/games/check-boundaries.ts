import { relative } from 'node:path';
import { cruise } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';
import { ESLint } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import ts from 'typescript-eslint';
import { determinism } from '../check/determinism.js';
import { noNetwork } from '../check/no-network.js';
import { ROOT } from '../setup/files.js';

/** The repository's import rules, on some of its folders. It must be the working directory. */
export async function checkImports(folders: string[]): Promise<string[]> {
  const options = await extractOptions('./.dependency-cruiser.js');
  const { output } = await cruise(folders, options);
  if (typeof output === 'string') throw new TypeError(`dependency-cruiser said: ${output}`);
  return output.summary.violations.map(({ from, to, rule }) => {
    const advice = options.ruleSet?.forbidden?.find(({ name }) => name === rule.name)?.comment;
    return `${from}: remove the import of ${to}. ${advice ?? rule.name}`;
  });
}

/** The lint rules that keep rules pure and clients off the network. They need no types, so it is quick. */
export async function checkGlobals(folders: string[]): Promise<string[]> {
  const eslint = new ESLint({
    cwd: ROOT,
    overrideConfigFile: true,
    allowInlineConfig: false,
    errorOnUnmatchedPattern: false,
    overrideConfig: [
      { ignores: ['**/*.test.ts', '**/testing/**'] },
      { files: ['**/*.ts'], languageOptions: { parser: ts.parser } },
      ...svelte.configs.base,
      {
        files: ['**/*.svelte', '**/*.svelte.ts'],
        languageOptions: { parserOptions: { parser: ts.parser } },
      },
      { files: ['games/*/{rules,server/bot}/**/*.ts'], rules: determinism },
      { files: ['games/*/client/**/*.{ts,svelte}'], rules: noNetwork },
    ],
  });
  return (await eslint.lintFiles(folders)).flatMap(({ filePath, messages }) => {
    const file = relative(ROOT, filePath).replaceAll('\\', '/');
    return messages.map(({ line, message }) => `${file}:${line}: ${message}`);
  });
}
