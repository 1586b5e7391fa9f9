import { describe, expect, test } from '@jest/globals';
import { compareLevels } from '#shared/kit/audit';
import { BOT_LEVELS } from '#shared/kit/bot';
import { playBotMatch } from '#shared/kit/bot-seats';
import { STAGES } from '../../rules/content/campaign.ts';
import { game } from './index.ts';

describe('the bots', () => {
  // The audit has the figures for 400 matches.
  test.each([
    ['normal', 'easy'],
    ['hard', 'normal'],
  ] as const)('%s beats %s in at least 60%% of mirror matches', (upper, lower) => {
    const { wins } = compareLevels(game, [upper, lower], { matches: 40, seats: 2 });
    expect(wins).toBeGreaterThanOrEqual(24);
  });

  test.each([
    { preset: 'quick' },
    { preset: 'classic' },
    { bench: { size: 0 }, deck: { size: 10, openingHand: 1, handLimit: 1 } },
    { deck: { size: 100, copies: 1 }, winConditions: { noCreatures: false, score: false } },
    { energy: { attachments: 5 }, trainers: { supporters: null, stadiums: null, tools: 3 } },
  ])('are never refused, and finish in time, under %j', (settings) => {
    for (const level of BOT_LEVELS) {
      const match = playBotMatch(game, { seed: level, levels: [level, 'hard'], settings });
      expect(match.view()).toMatchObject({ ending: expect.not.stringMatching(/^time/) });
    }
  });

  test("can play each stage's deck", () => {
    for (const { id, level } of STAGES) {
      const settings = { campaign: id };
      const match = playBotMatch(game, { seed: id, levels: [level, level], settings });
      expect(match.view()).toMatchObject({ ending: expect.not.stringMatching(/^time/) });
    }
  });
});
