export default {
  // What is loaded by its path, not imported.
  entry: [
    'server/src/cli/arcadehub.ts',
    'client/src/main.ts',
    'games/*/server/match-handler.ts',
    'games/*/client/src/bridge/index.ts',
    'tools/test/run-suites.ts',
    'tools/setup/keep-sqlite.ts',
  ],
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Fonts are imported by style sheets.
  compilers: { css: (text) => (text.match(/(?<=@)import [^;]+;/g) ?? []).join('\n') },
};
