import { program } from 'commander';
import { loadGame } from '#server/records/games/catalog';
import { ROOT } from '../setup/files.js';
import { checkImports } from './check-boundaries.ts';
import { checkConformance } from './check-conformance.ts';
import { checkLayout } from './check-layout.ts';
import { gameFolders, knownGame } from './known-game.ts';
import { lintGames } from './lint.ts';

program
  .name('npm run game:check --')
  .description("Checks games' layout, names, manifests, boundaries and conformance.")
  .argument('[id]', "one game's folder; every game when left out", knownGame)
  .option('--no-conformance', 'leave out the conformance suite, which npm test also runs')
  .action(async (only: string | undefined, { conformance }: { conformance: boolean }) => {
    process.chdir(ROOT);
    const ids = only === undefined ? gameFolders() : [only];
    const folders = ids.map((id) => `games/${id}`);
    const problems = [
      ...ids.flatMap((id) => checkLayout(`games/${id}`).map((problem) => `games/${id}/${problem}`)),
      ...(await checkImports(folders)),
      ...(await lintGames(ROOT, folders, 'games/*/')),
    ];
    for (const id of conformance ? ids : []) {
      const found = await checkConformance(
        `games/${id}`,
        () => loadGame(id),
        `npm run game:record -- ${id} --replace`,
      );
      problems.push(...found.map((problem) => `games/${id}/${problem}`));
    }
    if (problems.length > 0) program.error(problems.join('\n'));
    console.log(`No problems in ${ids.join(', ')}.`);
  });
await program.parseAsync();
