import { join, relative } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { loadGame } from '#server/records/games/catalog';
import { ROOT } from '../setup/files.js';
import { ownFigures, writeFigures } from './audit.ts';
import { commonFigures } from './figures.ts';
import { knownGame } from './known-game.ts';

const DEFAULT_MATCHES = 400;

function parseMatches(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text))
    throw new InvalidArgumentError('It must be a whole number from 1 to 999999.');
  return Number(text);
}

program
  .name('npm run game:audit --')
  .description("Plays seeded bot matches and rewrites the figures in a game's audit.")
  .argument('<id>', "the game's folder", knownGame)
  .option('--matches <count>', 'how many stand behind each figure', parseMatches, DEFAULT_MATCHES)
  .action(async (id: string, { matches }: { matches: number }) => {
    const { manifest, handler } = await loadGame(id);
    const { title, minPlayers: seats } = manifest.metadata;
    const folder = join(ROOT, 'games', id);
    const figures = [
      ...commonFigures(handler, { matches, seats }),
      ...(await ownFigures(folder, matches)),
    ];
    console.log(relative(ROOT, writeFigures(folder, title, figures)));
  });
await program.parseAsync();
