import { at, type Bot, type BotOptions } from 'arcadehub/kit';
import { distance, STEPS, tileAt, TURNS, WAYS, withinWalls } from '../../rules/field.ts';
import type { Field } from '../../rules/field.ts';
import type { Input, Settings } from '../../rules/index.ts';

/** `alert` is the percentage of ticks on which it thinks; `greed` is how hard gems pull it. */
const SKILLS = {
  easy: { alert: 12, greed: 0 },
  normal: { alert: 25, greed: 1 },
  hard: { alert: 80, greed: 2 },
};

export function createBot({ level, seat, random }: BotOptions<Settings>): Bot<Input, Field> {
  const { alert, greed } = SKILLS[level];
  return {
    act({ public: { runners, tiles, gems } }) {
      const { x, y, dx, dy, out } = at(runners, seat);
      if (out || random.int(100) >= alert) return undefined;
      const worthOf = ({ turn }: Input): number => {
        const [across, down] = WAYS[turn];
        const tile = tileAt({
          x: withinWalls(x + across * STEPS),
          y: withinWalls(y + down * STEPS),
        });
        const toGem = Math.min(tiles.length, ...gems.map((gem) => distance(gem, tile)));
        return (tiles[tile] === seat ? 0 : 3) - greed * toGem;
      };
      const options = random.shuffle(TURNS.map((turn) => ({ turn })));
      const best = options.reduce((one, other) => (worthOf(other) > worthOf(one) ? other : one));
      return WAYS[best.turn][0] === dx && WAYS[best.turn][1] === dy ? undefined : best;
    },
  };
}
