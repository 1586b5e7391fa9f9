import { at } from '#shared/kit/at';
import { configFor, Match } from '#shared/kit/match';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { SHIPPED_CARDS } from '../rules/content/shipped.ts';
import { deckFrom, STARTER_DECKS } from '../rules/content/starter-decks.ts';
import { rules } from '../rules/index.ts';
import { randomAction } from '../rules/legal-actions.ts';
import { PRESET_NAMES, type PresetName } from '../rules/rules-config.ts';

const WARM_UP_MATCHES = 2500;
const MATCHES = 3000;
/** Matches a second, under the default rules. */
const TARGET = 1000;

/** @returns how many moves the matches took */
function play(preset: PresetName, matches: number): number {
  const config = configFor(rules, 2, { settings: { preset } });
  const decks = Object.values(STARTER_DECKS).map((recipe) =>
    deckFrom(recipe, config.settings, SHIPPED_CARDS),
  );
  const random = new SeededRandom(seedFrom(`${matches} ${preset}`));
  let moves = 0;
  for (let number = 0; number < matches; number++) {
    const loadouts = [random.choice(decks), random.choice(decks)];
    const stream = new SeededRandom(seedFrom(number));
    const match = new Match(rules, { ...config, content: SHIPPED_CARDS, loadouts }, stream);
    while (!match.outcome) {
      const { seat } = at(match.waits(), 0);
      const refusal = match.submit(seat, randomAction(match.state, seat, random));
      if (refusal) throw new Error(refusal.message);
      match.takeEvents();
    }
    moves += match.commandCount;
  }
  return moves;
}

console.log('| Preset | Moves a match | Matches a second |\n| --- | --- | --- |');
for (const preset of PRESET_NAMES) {
  play(preset, WARM_UP_MATCHES);
  const before = process.cpuUsage();
  const moves = play(preset, MATCHES);
  // The time of every thread counts, the garbage collector's too, so this is what one core does.
  const { user, system } = process.cpuUsage(before);
  const rate = Math.round(MATCHES / ((user + system) / 1e6));
  console.log(`| \`${preset}\` | ${Math.round(moves / MATCHES)} | ${rate} |`);
  if (preset === 'default' && rate < TARGET) process.exitCode = 1;
}
