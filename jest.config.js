import { availableParallelism } from 'node:os';

export default {
  // Colyseus leaves timers of up to 2 s behind a stopped server.
  workerGracefulExitTimeout: 3000,
  testMatch: ['**/*.test.ts'],
  roots: ['<rootDir>'],
  modulePathIgnorePatterns: [
    '<rootDir>/dist/',
    '<rootDir>/.cache/',
    '<rootDir>/electron/(out|.cache|node_modules)/',
  ],
  // The "imports" of package.json don't reach into electron/, a package of its own.
  moduleNameMapper: {
    '^#shared/(.*)$': '<rootDir>/shared/$1.ts',
    '^arcadehub/kit$': '<rootDir>/shared/bridge/public-kit.ts',
    '^#server/(.*)$': '<rootDir>/server/src/$1.ts',
  },
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript' },
          experimental: { keepImportAttributes: true },
        },
      },
    ],
  },
  testEnvironment: './tools/test/environment.js',
  // Jest would leave a core idle. Two more than the cores, since tests of real processes mostly wait.
  maxWorkers: availableParallelism() + 2,
  // Node never frees a test file's ES modules, and a large heap makes every collection slow.
  workerIdleMemoryLimit: '1500MB',
  testSequencer: './tools/test/sequencer.js',
  testTimeout: 60_000,
  globalSetup: './server/src/testing/global-setup.ts',
  globalTeardown: './server/src/testing/global-teardown.ts',
  collectCoverageFrom: [
    '{shared,games,server,client,migrations,tools,electron/src}/**/*.{ts,js}',
    // Tests, and what is there only for them.
    '!**/{testing,e2e}/**',
    '!**/*.d.ts',
    // What only draws is left to the browser tests.
    '!**/*.svelte.ts',
    '!client/src/stage/**',
    '!games/*/client/src/lib/draw/**',
    '!tools/games/template/client/src/lib/draw/**',
  ],
  coverageReporters: ['text-summary', 'lcov'],
  coverageThreshold: {
    global: { lines: 80 },
    './games/mantimon/rules/': { lines: 90, branches: 90 },
  },
};
