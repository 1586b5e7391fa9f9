import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { determinism } from './tools/check/determinism.js';
import { noNetwork } from './tools/check/no-network.js';

const TESTS = ['**/*.test.ts', '{client/e2e,electron/smoke,electron/src/testing}/**/*.{js,ts}'];
const CONFIGS = ['*.{js,ts}', '.*.js', '**/*.config.{js,ts}'];

export default defineConfig(
  globalIgnores([
    'dist',
    'data',
    'coverage',
    'test-results',
    'playwright-report',
    '**/.cache',
    'electron/out',
  ]),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      // Unlike `projectService`, this makes one program and one type checker for a whole run.
      parserOptions: { project: 'tsconfig.json', tsconfigRootDir: import.meta.dirname },
    },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      // Babylon's materials are mixins and TypeORM types plain options as classes; it misreads both.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      // We declare no enums, and it walks every assigned type in search of one.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.svelte'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker finds undefined names, and knows the global types too.
    rules: { 'no-undef': 'off' },
  },
  {
    // What runs in a page keeps to the browsers in package.json.
    files: ['{client/src,client/admin,shared,games/*/client,games/*/rules}/**/*.{ts,svelte}'],
    ignores: [...TESTS, '**/testing/**'],
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: {
      'compat/compat': 'error',
      // The plugin cannot tell what an element's or a collection's method is called on.
      'no-restricted-properties': [
        'error',
        ...'showPopover hidePopover togglePopover checkVisibility requestClose startViewTransition  difference isSubsetOf'
          .split(' ')
          .map((property) => ({ property, message: 'The oldest supported browsers lack it.' })),
      ],
    },
  },
  // Svelte's parser adds to a module's text, and the type checker would start afresh for each.
  { files: ['**/*.svelte.ts'], languageOptions: { parser: ts.parser } },
  {
    files: ['**/*.{ts,svelte}'],
    ignores: [...TESTS, ...CONFIGS],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{games/*,tools/games/template*}/{rules,server/bot}/**/*.ts', 'shared/kit/**/*.ts'],
    ignores: [...TESTS, 'games/*/rules/testing/**'],
    rules: determinism,
  },
  {
    files: ['games/*/client/**/*.{ts,svelte}'],
    ignores: TESTS,
    rules: noNetwork,
  },
  // ESLint sees another component's props as `any`, and takes minutes over it. svelte-check has
  // the components' real types.
  {
    files: [...TESTS, ...CONFIGS, 'examples/**/*.js', '**/*.svelte'],
    extends: [ts.configs.disableTypeChecked],
  },
);
