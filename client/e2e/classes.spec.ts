import { expect } from '@playwright/test';
import { ADMIN_TOKEN } from './built-server.ts';
import { test } from './fixtures.ts';
import { button, expectPhase, giveName, link } from './steps.ts';
import { inspect } from './tour/inspect.ts';

const REGISTER =
  'Year 8;\nSurname;Forename\nPeña;Inés\nBaker;Tom\nSato;Yuki\nAdeyemi;Bola\nNovak;Petra\nRahman;Sami\n';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a teacher goes from a register to a running tournament, and freezes it', async ({
  visit,
  server,
}) => {
  test.slow();
  const teacher = await visit('/account');
  await giveName(teacher, 'Ms Chalk');
  await teacher.getByLabel('New password').fill('chalk and talk');
  await button(teacher, 'Set password').click();
  await teacher.getByText('Your password is saved.').waitFor();
  await teacher.request.post(`${server.adminUrl}/admin/teachers`, {
    headers: { 'X-ADMIN-TOKEN': ADMIN_TOKEN },
    data: { username: 'Ms Chalk' },
  });
  await teacher.goto('/play');
  await teacher.evaluate(() => {
    globalThis.clicks = 0;
    addEventListener('click', () => globalThis.clicks++, true);
  });
  /** With `GUIDE_PICTURES` set, it also takes the pictures of the teacher's guide. */
  async function check(page, name: string): Promise<void> {
    expect.soft(await inspect(page), name).toEqual([]);
    if (process.env.GUIDE_PICTURES)
      await page.screenshot({
        path: `${process.env.GUIDE_PICTURES}/class-${name}.jpg`,
        quality: 70,
        fullPage: true,
      });
  }

  await link(teacher, 'My classes').click();
  await teacher.getByLabel('Class name').fill('8B');
  await button(teacher, 'Create').click();
  const choosing = teacher.waitForEvent('filechooser');
  await teacher.getByLabel('Upload a register').click();
  await (
    await choosing
  ).setFiles({ name: '8b.csv', mimeType: 'text/csv', buffer: Buffer.from(REGISTER) });
  await teacher.getByText('Inés Peña').waitFor();
  await check(teacher, 'register');
  await button(teacher, 'Add 6 pupils').click();
  await expect(teacher.getByRole('article')).toHaveCount(6);
  await check(teacher, 'cards');
  const [typed, scanned] = await teacher.locator('.words').allTextContents();
  await teacher.emulateMedia({ media: 'print' });
  await expect(teacher.getByRole('navigation')).toBeHidden();
  await expect(teacher.getByRole('article').first()).toBeVisible();
  await teacher.emulateMedia({ media: 'screen' });
  await link(teacher, 'Lesson').click();

  const ines = await visit('/play');
  await link(ines, 'I have a class card').click();
  await ines.getByLabel('The five words').fill(typed);
  await check(ines, 'sign-in');
  await ines.keyboard.press('Enter');
  await ines.getByText('Your teachers can read your chat').waitFor();
  const tom = await visit(`/card#${scanned.replaceAll(' ', '-')}`);
  await teacher.getByText('Here: 2 of 6').waitFor();
  expect(JSON.stringify(await tom.context().storageState())).not.toContain('token');

  await teacher.getByLabel('Game').selectOption('pong');
  await button(teacher, 'Start a tournament').click();
  expect(await teacher.evaluate(() => globalThis.clicks)).toBeLessThanOrEqual(10);
  await expectPhase(ines, /countdown|playing/);
  await teacher.getByLabel('Message for their screens').fill('Eyes on the board');
  await button(teacher, 'Freeze').click();
  await expectPhase(ines, 'paused');
  await tom.reload();
  for (const pupil of [ines, tom]) {
    await pupil.getByRole('dialog').getByText('Eyes on the board').waitFor();
    await pupil.keyboard.press('Escape');
    await expect(pupil.getByRole('dialog').getByText('Eyes on the board')).toBeVisible();
    await expect(pupil.locator('body')).not.toContainText(/Peña|Baker|restart/);
  }
  await teacher.getByText('Pong with Tom Baker').waitFor();
  await check(teacher, 'lesson');

  for (const [tab, text] of Object.entries({
    Pupils: 'Select all',
    Record: 'Everyone',
    Results: 'Bola Adeyemi',
    Settings: 'Open games',
  })) {
    await link(teacher, tab).click();
    await expect(teacher.getByRole('main')).toContainText(text);
    await check(teacher, tab.toLowerCase());
  }
  await teacher.getByLabel('Chat').selectOption('on');
  await button(teacher, 'Save').click();
  await teacher.getByText('Saved.').waitFor();

  await link(teacher, 'Lesson').click();
  await button(teacher, 'Unfreeze').click();
  await expectPhase(tom, /countdown|playing/);
  await expect(tom.getByText('Eyes on the board')).toBeHidden();
  await button(teacher, 'End the lesson').click();
  await button(teacher.getByRole('dialog'), 'End the lesson').click();
  await link(ines, 'I have a class card').waitFor();
});
