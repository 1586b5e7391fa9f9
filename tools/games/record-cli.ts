import { program } from 'commander';
import { discoverGames } from '#server/games/catalog';
import { ROOT } from '../setup/files.js';
import { writeRecords } from './records.ts';

program
  .name('npm run game:record --')
  .description("Records bot matches that a game's rules must keep playing the same way.")
  .argument('<id>', "the game's folder")
  .option('--replace', "rewrite this version's records; only for rules that nobody has played yet")
  .action(async (id: string, options: { replace?: boolean }) => {
    const games = await discoverGames();
    const known = games.map(({ manifest }) => manifest.id).join(', ');
    const game =
      games.find(({ manifest }) => manifest.id === id) ??
      program.error(`There is no game "${id}". The games are: ${known}.`);
    const written = writeRecords(ROOT, game, options);
    console.log(written.join('\n') || 'This version of the rules has all its records already.');
  });
await program.parseAsync();
