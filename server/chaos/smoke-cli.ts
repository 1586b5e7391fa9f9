import { randomUUID } from 'node:crypto';
import { Command } from 'commander';
import { discoverGames, findGame } from '#server/records/games/catalog';
import { TestPlayer } from '#server/testing/test-player';
import { SECOND } from '#server/platform/time/clock';
import { ScriptedPlayer, type Circle } from './scripted-player.ts';
import { Sightings } from './sightings.ts';
import { fetchStored } from './stored-match.ts';

const TIMEOUT_MS = 60 * SECOND;

async function smoke(address: string, options: { game: string }): Promise<void> {
  const url = new URL(address).origin;
  const games = await discoverGames();
  const game = findGame(games, options.game).handler;
  const page = await fetch(url).catch(() => undefined);
  if (!page?.ok) throw new Error(`${url} does not serve the web client.`);
  const seed = randomUUID().slice(0, 8);
  const accounts = [
    await TestPlayer.signIn(url, `Smoke ${seed} A`),
    await TestPlayer.signIn(url, `Smoke ${seed} B`),
  ] as const;
  for (const way of ['rooms', 'quick match'] as const) {
    const run = {
      seed,
      sightings: new Sightings(),
      closing: false,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    };
    const circle: Circle = { game, way, codes: [] };
    await Promise.all(accounts.map((one) => new ScriptedPlayer(one, circle, run).playOne()));
    const [first, second] = run.sightings.announced;
    if (!first || first.id !== second?.id) {
      const refusals = [...run.sightings.refusals.keys()].join(', ') || 'none';
      throw new Error(`The two did not finish a match through ${way}. Refusals: ${refusals}.`);
    }
    const { fault, inputs } = await fetchStored(first.id, accounts[0], games);
    if (fault !== undefined) throw new Error(`Match ${first.id}: ${fault}`);
    console.log(`Through ${way}: match ${first.id}, ${inputs} inputs, stored and verified.`);
  }
}

try {
  await new Command('npm run smoke --')
    .description('Two new players play a match in a room and a quick match on a running arcade.')
    .argument('<url>', 'such as http://localhost:5050')
    .option('--game <id>', 'the game to play', 'pong')
    .action(smoke)
    .parseAsync();
  process.exit(0);
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exit(1);
}
