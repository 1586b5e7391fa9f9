import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join, posix, resolve } from 'node:path';
import { describeProblem } from '#server/platform/http/describe-problem';
import { manifestShape, type Manifest } from '#shared/kit/manifest';
import { filesUnder } from '../setup/files.js';

const MANIFEST = 'funday-plugin.json';
/** What every game has, and what it is for. A folder ends in a slash, and must not be empty. */
const LAYOUT = {
  [MANIFEST]: 'the manifest',
  'README.md': 'how to play, run and test the game',
  'rules/': 'the pure rules and the view schemas',
  'client/src/components/': 'the Svelte components',
  'client/src/state/game-mode.svelte.ts': 'what the game shows in each mode',
  'client/src/bridge/': 'what joins the game to the FundayBridge',
  'client/src/lib/cover.svg': 'the picture for the menus',
  'client/src/lib/locales/': 'the strings',
  'server/match-handler.ts': 'what declares the game to the server',
  'server/rpc-genie.ts': 'what a director sees and may inject',
  'server/bot/': 'the bots',
  'docs/fun-stack.md': "the design's intent",
  'docs/perspectives.md': 'how the game serves different players',
  'docs/audits/': 'a frank review with figures, which game:audit starts',
};
const KEBAB_CASE = /^[a-z0-9]+([-.][a-z0-9]+)*$/;
const EXPORT = /^export (?!type\b|interface\b|\{\s*\})/m;
/** Where the client looks for entry points. */
const ENTRY_POINT = /^client\/src\/(bridge\/)?[^/]+\.ts$/;

function holds(files: readonly string[], path: string): boolean {
  return path.endsWith('/') ? files.some((file) => file.startsWith(path)) : files.includes(path);
}

function pathProblems(manifest: Manifest, files: readonly string[]): string[] {
  const { entryPoint, genius, pages } = manifest;
  const paths = {
    entryPoint,
    'genius.funStack': genius.funStack,
    'genius.perspectives': genius.perspectives,
    'genius.audits': genius.audits,
    ...Object.fromEntries(
      pages.map((page) => [`the page "${page}"`, `client/src/components/pages/${page}.svelte`]),
    ),
  };
  return Object.entries(paths).flatMap(([field, given]) => {
    if (given === undefined) return [`${field} is missing. Set it to "docs/audits".`];
    const path = posix.normalize(given);
    if (!holds(files, path) && !holds(files, `${path}/`)) {
      return [`${field} points to ${given}, which is not in the game's folder. Correct the path.`];
    }
    return field === 'entryPoint' && !ENTRY_POINT.test(path)
      ? ['entryPoint is no .ts file in client/src/bridge. Point it to the GameClient.']
      : [];
  });
}

function manifestProblems(text: string, id: string, files: readonly string[]): string[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return [`${String(error)}. Make it valid JSON.`];
  }
  const { data, error } = manifestShape.safeParse(json);
  if (!data) return [`${describeProblem(error)}. Compare it with a new game's.`];
  const problems = pathProblems(data, files);
  if (data.id !== id) problems.push(`id is "${data.id}". Make it "${id}", the folder's name.`);
  if (data.metadata.minPlayers > data.metadata.maxPlayers) {
    problems.push('minPlayers is over maxPlayers. Lower it, or raise maxPlayers.');
  }
  return problems;
}

/** What is wrong with a game's layout, file names and manifest, each as `file: problem and fix`. */
export function checkLayout(folder: string): string[] {
  const id = basename(resolve(folder));
  // An empty file is as good as none, and so is a module that exports nothing.
  const isFilled = (file: string): boolean =>
    file.endsWith('.ts') && Object.hasOwn(LAYOUT, file)
      ? EXPORT.test(readFileSync(join(folder, file), 'utf8'))
      : statSync(join(folder, file)).size > 0;
  const files = filesUnder(folder, '.')
    .map((file) => file.slice('./'.length))
    .filter(isFilled);
  const missing = Object.entries(LAYOUT)
    .filter(([path]) => !holds(files, path))
    .map(([path, job]) => `${path}: missing or empty. Add ${job}, as a new game has it.`);
  const misnamed = files
    .filter(
      (file) =>
        !file
          .split('/')
          .every(
            (name) => /^(README|LICENSE|CHANGELOG)(\.md)?$/.test(name) || KEBAB_CASE.test(name),
          ),
    )
    // A language's code may have capitals, as in pt-BR.
    .filter((file) => !file.startsWith('client/src/lib/locales/'))
    .map((file) => `${file}: rename it in lower-kebab-case.`);
  const path = join(folder, MANIFEST);
  const inManifest = existsSync(path)
    ? manifestProblems(readFileSync(path, 'utf8'), id, files)
    : [];
  return [...missing, ...misnamed, ...inManifest.map((problem) => `${MANIFEST}: ${problem}`)];
}
