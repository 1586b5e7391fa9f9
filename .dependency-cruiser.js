const OURS = '^(shared|games|server|client|migrations|tools|electron(?!/node_modules))/';
const FOR_TESTS = '\\.test\\.ts$|/(testing|e2e|bench|chaos|smoke)/';
const packages = (...names) => `(^|/)node_modules/(${names.join('|')})/`;

/** The packages that run the same on a server and in a page. */
const PORTABLE = packages(
  'zod',
  '@colyseus/schema',
  'fastest-levenshtein',
  '@noble/[^/]+',
  '@exodus/bytes',
  'fflate',
  'modern-tar',
);
const DRAWING = packages('svelte', '@babylonjs/[^/]+');

/** Tests may reach across the boundaries, so these rules leave them out. */
const rule = (name, comment, from, to) => ({
  name,
  comment,
  severity: 'error',
  from: { path: from, pathNot: FOR_TESTS },
  to,
});

/** The server's folders, lowest first. Each imports only those before it, types too. */
const LAYERS = {
  platform:
    'files time settings logging database jobs http subject.ts cluster telemetry sockets backup platform.ts',
  people: 'profanity players bans classes social reports',
  records: 'documents games matches ratings achievements results replays profiles',
  play: 'registry journal chat anti-cheat rooms directory',
  events: 'tournaments queue bots lobby classroom',
};
const ORDER = [
  ...Object.entries(LAYERS).flatMap(([layer, parts]) =>
    parts.split(' ').map((part) => `${layer}/${part}`),
  ),
  ...['admin', 'upkeep.ts', 'main.ts', 'cli'],
].map((path) => `^server/src/${path}(/|$)`);

export default {
  forbidden: [
    ...ORDER.map((folder, index) =>
      rule(
        'server-imports-downwards',
        'Take a callback or a topic, and join the two in main.ts.',
        folder,
        { path: '^server/src/', pathNot: ORDER.slice(0, index + 1) },
      ),
    ),
    {
      name: 'server-folder-has-a-layer',
      comment: 'Give this folder its place in LAYERS.',
      severity: 'error',
      from: { path: '^server/src/', pathNot: [FOR_TESTS, ...ORDER] },
      to: {},
    },
    // A recursive Svelte component imports itself, which is no cycle between modules.
    rule('no-cycles', 'Move what both need into a module of its own.', `(${OURS}.*)`, {
      circular: true,
      pathNot: '^(?=.*\\.svelte$)$1$',
    }),
    rule('unresolvable', 'This import leads nowhere.', OURS, {
      couldNotResolve: true,
      pathNot: '^virtual:',
    }),
    rule(
      'shared-stands-alone',
      'shared/ runs on both sides: it imports only itself and portable packages.',
      '^shared/(?!bridge/)',
      { pathNot: ['^shared/', PORTABLE] },
    ),
    rule(
      'bridge-borrows-only-types',
      'The bridge may name the types of Svelte and Babylon, but run none of their code.',
      '^shared/bridge/',
      { path: DRAWING, dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'bridge-stands-alone',
      'Of our code, the bridge imports only shared/.',
      '^shared/bridge/',
      { pathNot: ['^shared/', PORTABLE, DRAWING] },
    ),
    rule(
      'game-keeps-to-its-folder',
      'Of our code, a game imports only shared/ and its own folder.',
      '^games/([^/]+)/',
      { path: OURS, pathNot: ['^shared/', '^games/$1/'] },
    ),
    rule(
      'rules-are-portable',
      'Rules run on both sides: they import only rules, shared/ and portable packages.',
      '^games/([^/]+)/rules/',
      { pathNot: ['^shared/', '^games/$1/rules/', PORTABLE] },
    ),
    rule(
      'bots-are-portable',
      'Bots also run offline: they import only bots, rules, shared/ and portable packages.',
      '^games/([^/]+)/server/bot/',
      { pathNot: ['^shared/', '^games/$1/(rules|server/bot)/', PORTABLE] },
    ),
    rule(
      'game-server-draws-nothing',
      "A game's server half does not import its client.",
      '^games/[^/]+/server/',
      { path: ['^games/[^/]+/client/', DRAWING] },
    ),
    rule(
      'game-client-knows-no-network',
      "A game's client gets all that it needs from the bridge, Svelte and Babylon.",
      '^games/([^/]+)/client/',
      {
        pathNot: ['^shared/', '^games/$1/(client/|rules/|server/bot/|funday-)', PORTABLE, DRAWING],
      },
    ),
    rule(
      'server-imports-no-client',
      'Put what both sides need in shared/.',
      '^(server|migrations)/',
      { path: '^(client|tools|electron)/' },
    ),
    rule(
      'client-imports-no-server',
      'Put what both sides need in shared/.',
      '^client/(src|admin)/',
      {
        path: '^(server|migrations|tools|electron)/',
      },
    ),
    rule(
      'shell-stays-apart',
      'The server runs in a process of its own, from hosted-server.ts, and the client in the page.',
      '^electron/src/(?!hosted-server\\.ts$)',
      { path: '^(server|client|migrations|tools)/', dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'shell-is-handed-its-packages',
      'Tests run with nothing installed under electron/, so only the entries import from there.',
      '^electron/src/(?!(main|preload)\\.ts$)',
      { path: '^electron/node_modules/', dependencyTypesNot: ['type-only'] },
    ),
    rule('players-get-no-dashboard', 'The dashboard is a build of its own.', '^client/src/', {
      path: '^client/admin/',
    }),
    rule(
      'platform-imports-no-game',
      'Find games through their manifests.',
      '^(server|client|migrations|tools|electron)/',
      { path: '^games/' },
    ),
    rule('source-imports-no-test', 'Test code is left out of the build.', OURS, {
      path: FOR_TESTS,
      pathNot: 'node_modules/',
    }),
    rule(
      'server-needs-no-dev-package',
      'An installed server has only the "dependencies" of package.json.',
      '^(shared|server|migrations|games/[^/]+/(rules|server))/',
      {
        dependencyTypes: ['npm-dev', 'npm-no-pkg'],
        dependencyTypesNot: ['type-only'],
        pathNot: 'node_modules/@types/',
      },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
