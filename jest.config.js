export default {
  testMatch: ['**/*.test.ts'],
  roots: ['<rootDir>'],
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/.cache/'],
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
  testTimeout: 60_000,
  globalSetup: './server/src/testing/global-setup.ts',
  globalTeardown: './server/src/testing/global-teardown.ts',
  collectCoverageFrom: [
    '{shared,games,server,client,migrations,tools}/**/*.{ts,js}',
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
