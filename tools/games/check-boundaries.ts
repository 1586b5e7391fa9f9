import { cruise } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';

/** The repository's import rules, on some of its folders. It must be the working directory. */
export async function checkImports(folders: string[]): Promise<string[]> {
  const options = await extractOptions('./.dependency-cruiser.js');
  const { output } = await cruise(folders, options);
  if (typeof output === 'string') throw new TypeError(`dependency-cruiser said: ${output}`);
  return output.summary.violations.map(({ from, to, rule }) => {
    const advice = options.ruleSet?.forbidden?.find(({ name }) => name === rule.name)?.comment;
    return `${from}: remove the import of ${to}. ${advice ?? rule.name}`;
  });
}
