import { expect, type Locator, type Page } from '@playwright/test';

export function cardTable(page: Page): Locator {
  return page.getByRole('region', { name: 'Card table' });
}

export function openChoice(page: Page): Locator {
  return page.getByRole('dialog', { name: /^Choice:/ });
}

/**
 * Runs in the page, since a match is hundreds of presses. It presses the one button that a plain
 * player would press next, if there is one.
 *
 * @returns whether the match is over
 */
function pressNext(): boolean {
  if (document.querySelector('[data-phase=finished]')) return true;
  const next = [
    '[role=dialog]:not(:has([aria-pressed=true])) [aria-pressed]',
    '[role=dialog] .button:enabled',
    '[role=dialog] [aria-pressed=false]',
    '[data-target]',
    '[data-part=moves] .lit:not([data-move=attack], [data-move=useAbility])',
    '.lit[aria-pressed=false]',
    '[data-move=attack].lit:not(:has(~ .lit))',
    '[data-part=moves] .button:enabled',
  ]
    .map((selector) => document.querySelector<HTMLElement>(`.card-table ${selector}`))
    .find((found) => found !== null);
  next?.click();
  return false;
}

/** Answers every choice, plays every lit card, and attacks or ends the turn, until the match is over. */
export async function playToTheEnd(page: Page, timeout = 120_000): Promise<void> {
  await expect(cardTable(page)).toBeVisible();
  await page.waitForFunction(pressNext, undefined, { polling: 60, timeout });
}

/** Takes the first option of each opening choice, and waits for the player's first turn. */
export async function openMatch(page: Page): Promise<void> {
  const ownTurn = cardTable(page).getByRole('button', { name: 'End turn', disabled: false });
  const choice = openChoice(page);
  await choice.waitFor();
  await expect(async () => {
    if (await choice.isVisible()) {
      const picked = choice.getByRole('button', { pressed: true });
      if ((await picked.count()) === 0) await choice.locator('[aria-pressed]').first().click();
      await choice.getByRole('button', { name: 'Confirm' }).click();
    }
    await expect(ownTurn).toBeVisible({ timeout: 500 });
  }).toPass();
}
