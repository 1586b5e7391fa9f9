import { expect, type Locator, type Page } from '@playwright/test';
import type { BuiltServer } from './built-server.ts';

/** The server's time that each thing takes: a step, a few of a bot's moves, and none for what the page acts out. */
const WAIT_MS = { move: 100, opponent: 3000, show: 0 };

export function cardTable(page: Page): Locator {
  return page.getByRole('region', { name: 'Card table' });
}

export function openChoice(page: Page): Locator {
  return page.getByRole('dialog', { name: /^Choice:/ });
}

/**
 * Runs in the page, since a match is hundreds of presses. Each call of what it returns makes the
 * move that a plain player would make next, if there is one, and says what the match waits for.
 */
function plainPlayer(): () => Promise<keyof typeof WAIT_MS | 'finished'> {
  const PICKS = ['[role=dialog]:not(:has([aria-pressed=true])) [aria-pressed]'];
  const SENDS = [
    '[role=dialog] .button:enabled',
    '[data-target]',
    '[data-part=moves] .lit:not([data-move=attack], [data-move=useAbility])',
  ];
  const FURTHER_PICKS = ['[role=dialog] [aria-pressed=false]', '.lit[aria-pressed=false]'];
  const TURN_ENDS = [
    '[data-move=attack].lit:not(:has(~ .lit))',
    '[data-part=moves] .button:enabled',
  ];

  const all = (selector) => [...document.querySelectorAll(`.card-table :is(${selector})`)];
  const press = (selectors) => {
    const [found] = selectors.flatMap(all);
    found?.click();
    return found !== undefined;
  };
  /** Every move takes a card from the hand or off a counted pile, closes a choice or ends the turn. */
  const position = () =>
    all('[aria-pressed], [data-part=moves] .button:enabled').flatMap((part) => [
      part,
      part.textContent,
    ]);
  let left;

  return async () => {
    if (document.querySelector('[data-phase=finished]')) return 'finished';
    // A card picked up before the last move has landed may turn out to be unplayable, and while it
    // is held the table offers "Back" in place of "End turn".
    const now = position();
    if (now.length === left?.length && now.every((part, at) => part === left[at])) return 'move';
    left = undefined;
    for (;;) {
      const picked = press(PICKS);
      const sent = !picked && press(SENDS);
      const pressed = picked || sent || press(FURTHER_PICKS);
      if (!pressed && !press(TURN_ENDS)) break;
      // Svelte draws in a microtask, so no message from the server can come in between.
      await Promise.resolve();
      if (pressed && !sent) continue;
      left = position();
      return 'move';
    }
    const [prompt] = all('.prompt');
    return prompt?.textContent === 'You have a choice to make.' ? 'show' : 'opponent';
  };
}

/**
 * Answers every choice, plays every lit card, and attacks or ends the turn, until the match is over.
 * The server's time passes only as the match needs it, so the player's timers never run out.
 */
export async function playToTheEnd(page: Page, server: BuiltServer): Promise<void> {
  await expect(cardTable(page)).toBeVisible();
  await server.pause();
  const player = await page.evaluateHandle(plainPlayer);
  for (;;) {
    const awaited = await player.evaluate(async (play) => {
      await new Promise(requestAnimationFrame);
      return play();
    });
    if (awaited === 'finished') break;
    await server.skip(WAIT_MS[awaited]);
  }
  await server.resume();
}

/** Takes the first option of each opening choice, and waits for the player's first turn. */
export async function openMatch(page: Page): Promise<void> {
  const ownTurn = cardTable(page).getByRole('button', { name: 'End turn', disabled: false });
  const choice = openChoice(page);
  // A choice that was answered may go at any moment, and a click must not wait for it for ever.
  const briefly = { timeout: 5000 };
  await choice.waitFor();
  await expect(async () => {
    if (await choice.isVisible()) {
      const picked = choice.getByRole('button', { pressed: true });
      if ((await picked.count()) === 0)
        await choice.locator('[aria-pressed]').first().click(briefly);
      await choice.getByRole('button', { name: 'Confirm' }).click(briefly);
    }
    await expect(ownTurn).toBeVisible({ timeout: 500 });
  }).toPass();
}
