import { program } from 'commander';
import { loadGame } from '#server/records/games/catalog';
import { findGameNames } from '../check/game-names.ts';
import { ROOT } from '../setup/files.js';
import { copyTemplate, idProblem } from './new-game.ts';
import { writeRecords } from './records.ts';

program
  .name('npm run game:new --')
  .description('Makes a small, complete game in games/<id>, to be changed into your own.')
  .argument('<id>', 'lower-case words joined by hyphens')
  .showHelpAfterError()
  .action(async (id: string) => {
    const problem = idProblem(ROOT, id);
    if (problem) program.showHelpAfterError(false).error(problem);
    copyTemplate(ROOT, id);
    writeRecords(ROOT, await loadGame(id));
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
