import { join } from 'node:path';
import { program } from 'commander';
import { loadGame } from '#server/records/games/catalog';
import { findGameNames } from '../check/game-names.ts';
import { ROOT } from '../setup/files.js';
import { copyTemplate, idProblem } from './new-game.ts';
import { writeRecords } from './records.ts';

const COMMANDS = `npm run dev
npm run jest -- games/game-id
npm run game:record -- game-id --replace   # after a rule changes, until the game is released
npm run game:check -- game-id
npm run game:audit -- game-id`;

program
  .name('npm run game:new --')
  .description('Makes a small, complete game in games/<id>, to be changed into your own.')
  .argument('<id>', 'lower-case words joined by hyphens')
  .option('--turns', 'a board game that is played by clicking')
  .showHelpAfterError()
  .action(async (id: string, { turns = false }: { turns?: boolean }) => {
    const games = join(ROOT, 'games');
    const problem = idProblem(games, id);
    if (problem) program.showHelpAfterError(false).error(problem);
    copyTemplate(games, id, turns, { '{{commands}}': COMMANDS });
    writeRecords(join(games, id), await loadGame(id));
    console.log(`Made games/${id}.

  Play it:    npm run dev
  Change it:  games/${id}/rules/index.ts
  Check it:   npm run game:check -- ${id}
  Read on:    docs/DEVELOPER_GUIDE.md`);
    if (findGameNames(ROOT, [id]).length > 0) {
      console.warn(
        `\nThe platform's code uses "${id}" as a word, which npm run check will take for naming your game. The game plays all the same; an id of two words avoids it.`,
      );
    }
  });
await program.parseAsync();
