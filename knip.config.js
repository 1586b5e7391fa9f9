export default {
  workspaces: {
    '.': {
      // What is loaded by its path, not imported.
      entry: [
        'server/src/cli/arcadehub.ts',
        'client/src/{main,zod}.ts',
        'client/admin/main.ts',
        'vite.admin.config.ts',
        'client/src/offline/service-worker.ts',
        'client/bench/{page,empty-page,frames-page}.ts',
        'server/bench/{probe.js,baselines/{tutorial,compact,floor}.ts}',
        'games/*/server/match-handler.ts',
        'games/*/server/audit.ts',
        'games/*/client/src/{bridge/index.ts,lib/controls.ts}',
        'games/*/client/src/components/{loadout-picker,pages/*}.svelte',
        'tools/games/template*/{server/match-handler,client/src/bridge/index}.ts',
        'examples/*/bot.js',
        'client/src/catalogue/host-{zod,schema}.ts',
        'tools/games/{package-commands.ts,own-svelte.js}',

        'server/src/records/games/check-process.ts',
        'client/e2e/server-controls.js',
        'client/e2e/tour/screenshots{,.config}.ts',
        'tools/test/run-suites.ts',
        'tools/setup/keep-sqlite.ts',
      ],
    },
    electron: {
      entry: [
        'src/{main,preload,hosted-server}.ts',
        '**/*.test.ts',
        'smoke/{playwright.config,*.spec}.ts',
      ],
      // Run by their paths, from tools/desktop.
      ignoreDependencies: ['@electron-forge/cli', '@electron/asar'],
    },
  },
  // Programs of the system, which some tests start.
  ignoreBinaries: ['prlimit', 'prometheus', 'promtool'],
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Each top-level folder has its subpath import, whether or not anything needs it today.
  exclude: ['subpaths'],
  // Fonts are imported by style sheets.
  compilers: { css: (text) => (text.match(/(?<=@)import [^;]+;/g) ?? []).join('\n') },
};
