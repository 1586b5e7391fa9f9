import { join } from 'node:path';
import { program } from 'commander';
import { loadGame } from '#server/records/games/catalog';
import { ROOT } from '../setup/files.js';
import { knownGame } from './known-game.ts';
import { writeRecords } from './records.ts';

program
  .name('npm run game:record --')
  .description("Records bot matches that a game's rules must keep playing the same way.")
  .argument('<id>', "the game's folder", knownGame)
  .option('--replace', "rewrite this version's records; only for rules that nobody has played yet")
  .action(async (id: string, options: { replace?: boolean }) => {
    const game = await loadGame(id);
    const written = writeRecords(join(ROOT, 'games', id), game, options);
    console.log(written.join('\n') || 'This version of the rules has all its records already.');
  });
await program.parseAsync();
