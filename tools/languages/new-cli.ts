import { program } from 'commander';
import { ROOT } from '../setup/files.js';
import { languageProblem, writeLanguage } from './new-language.ts';

program
  .name('npm run language:new --')
  .description('Writes every English string to one file, to be translated.')
  .argument('<code>', "the language's code, such as fr or pt-BR")
  .showHelpAfterError()
  .action((code: string) => {
    const problem = languageProblem(ROOT, code);
    if (problem) program.showHelpAfterError(false).error(problem);
    console.log(`Made ${writeLanguage(ROOT, code)}. Translate its strings, and keep each {{blank}}.

  See it:    npm run dev, then Settings
  Check it:  npm run jest -- client/src/locales`);
  });
program.parse();
