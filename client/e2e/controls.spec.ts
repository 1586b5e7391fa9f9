import { expect, type Locator, type Page } from '@playwright/test';
import { TestPlayer } from '#server/testing/test-player';
import { test } from './fixtures.ts';
import { button, giveName, link, openGame, skipCountdown, skipUntil } from './steps.ts';

const SOUTH = 0;
const EAST = 1;
const START = 9;
const DPAD_DOWN = 13;
const DPAD_RIGHT = 15;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** An opponent who never moves, and sees the other paddle as the server has it. */
async function hostPong(url: string, pointsToWin: number) {
  const host = await TestPlayer.signIn(url, 'Bo');
  const { code, socket } = await host.host({ game: 'pong', settings: { pointsToWin } });
  socket.send('ready', true);
  return { code, socket, paddle: () => socket.state.game.paddles[1] };
}

async function tabTo(page: Page, target: Locator): Promise<void> {
  await target.waitFor();
  const focused = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 80 && !(await focused()); presses++) {
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
  await expect(target).toHaveCSS('outline-style', 'solid');
}

async function enter(page: Page, target: Locator): Promise<void> {
  await tabTo(page, target);
  await page.keyboard.press('Enter');
}

test('a whole match by keyboard alone, with a rebound key', async ({ visit, server }) => {
  const { code, socket, paddle } = await hostPong(server.url, 1);
  const page = await visit();
  await enter(page, link(page, 'Settings'));
  const keys = page.getByRole('region', { name: 'Pong', exact: true });
  await enter(page, button(keys, 'Move up: change W'));
  await page.keyboard.press('Enter');
  await expect(keys).toContainText('Enter is kept for chat.');
  await page.keyboard.press('KeyS');
  await expect(keys).toContainText('S is set for both “Move up” and “Move down”.');
  await page.keyboard.press('Enter');
  await page.keyboard.press('KeyI');
  await expect(keys).not.toContainText('both');

  await enter(page, link(page, 'Back'));
  await enter(page, link(page, 'Play'));
  await tabTo(page, page.getByLabel('Your name'));
  await page.keyboard.type('Ada\n');
  await tabTo(page, page.getByRole('textbox', { name: /code/i }));
  await page.keyboard.type(`${code}\n`);
  await server.pause();
  await enter(page, button(page, 'Ready'));
  await socket.phase('countdown');
  const start = paddle().y;
  await page.keyboard.down('KeyI');
  await expect(page.getByRole('region', { name: 'Controls' }).locator('kbd')).toHaveText([
    '↑',
    'I',
    '↓',
    'S',
  ]);
  await page.getByLabel('Playfield').waitFor();
  await skipCountdown(page, server);
  const result = page.getByRole('dialog', { name: /You (win|lose)/ });
  await skipUntil(server, result, 100);
  await page.keyboard.up('KeyI');
  expect(paddle().y).toBeLessThan(start);
  await enter(page, link(result, 'Leaderboard'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Leaderboard');
  await socket.leave();
});

/** Plugs in a standard gamepad, whose state the test sets for a few frames at a time. */
async function plugPad(page: Page) {
  const pad = await page.evaluateHandle(() => {
    const gamepad = { index: 0, mapping: 'standard', axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [gamepad];
    dispatchEvent(new Event('gamepadconnected'));
    return gamepad;
  });
  return {
    tilt: (y: number) => pad.evaluate((gamepad, y) => void (gamepad.axes = [0, y]), y),
    press: (index: number) =>
      pad.evaluate(async (gamepad, index) => {
        for (const pressed of [true, false]) {
          gamepad.buttons[index] = { pressed };
          await new Promise(requestAnimationFrame);
        }
      }, index),
    unplug: () =>
      pad.evaluate((gamepad) => {
        navigator.getGamepads = () => [null];
        dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad }));
      }),
  };
}

test('lost focus and chat stop the keys; a gamepad steers and works dialogs', async ({
  visit,
  server,
}) => {
  const { code, socket, paddle } = await hostPong(server.url, 99);
  const expectMove = (move: number) => expect.poll(() => paddle().move).toBe(move);
  const page = await visit(`/room/${code}`);
  await giveName(page, 'Ada');
  await server.pause();
  await button(page, 'Ready').click();
  await skipCountdown(page, server);
  await server.resume();
  const start = paddle().y;

  await page.getByLabel('Playfield').waitFor();
  await page.keyboard.down('KeyW');
  await expect.poll(() => paddle().y).toBeLessThan(start);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectMove(0);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await page.keyboard.up('KeyW');

  const parked = paddle().y;
  await page.keyboard.press('Enter');
  await page.keyboard.type('sss', { delay: 100 });
  await page.keyboard.press('Enter');
  await expect.poll(() => JSON.stringify(socket.messages)).toContain('"sss"');
  expect(paddle()).toMatchObject({ y: parked, move: 0 });

  const pad = await plugPad(page);
  await pad.tilt(1);
  await expect.poll(() => paddle().y).toBeGreaterThan(parked);
  await pad.unplug();
  await expectMove(0);

  const second = await plugPad(page);
  await second.press(START);
  const dialog = page.getByRole('dialog', { name: 'Resign?' });
  await expect(dialog).toBeVisible();
  await second.press(EAST);
  await expect(dialog).toBeHidden();
  await second.press(START);
  await second.press(DPAD_DOWN);
  await second.press(DPAD_RIGHT);
  await expect(button(dialog, 'Resign')).toHaveCSS('outline-style', 'solid');
  await second.press(SOUTH);
  await expect(page.getByRole('dialog', { name: 'You lose' })).toBeVisible();
  await socket.leave();
});

test.describe('on a phone', () => {
  const GRID_SIZE = 30;
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  async function expectNothingCovered(page: Page): Promise<void> {
    const parts = page.locator('[data-phase]').locator('.field, .scores, .timer, .corner, button');
    const overlaps = () =>
      parts.evaluateAll((all) =>
        all.flatMap((part, index) => {
          const a = part.getBoundingClientRect();
          return all.slice(index + 1).flatMap((other) => {
            const b = other.getBoundingClientRect();
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            return across > 1 && down > 1 ? [`${part.className} and ${other.className}`] : [];
          });
        }),
      );
    await expect.poll(overlaps).toEqual([]);
  }

  test('a whole match by touch, upright and sideways', async ({ visit, server }) => {
    const page = await visit('/play');
    await page.getByLabel('Your name').fill('Ada');
    await button(page, 'Continue').tap();
    await link(await openGame(page, 'Snake'), 'New room').tap();
    await page.getByLabel('Most players').selectOption('1');
    await page.getByLabel('Board').selectOption({ label: 'Edges join' });
    await page.getByLabel('Starting length').fill('20');
    await button(page, 'Create the room').tap();
    await page.waitForURL(/\/room\/\w{6}$/);
    const watcher = await TestPlayer.signIn(server.url, 'Bo');
    const socket = await watcher.join(page.url().slice(-6), { as: 'spectator' });
    await server.pause();
    await button(page, 'Start').tap();
    await skipCountdown(page, server);
    await server.resume();

    const expectHeading = (step: number) =>
      expect
        .poll(() => {
          const [neck, head] = socket.state.game.snakes[0].cells.slice(-2);
          return head - neck;
        })
        .toBe(step);
    const screen = await page.context().newCDPSession(page);
    const stroke = async (points: { x: number; y: number }[]) => {
      for (const [index, point] of points.entries()) {
        const type = index === 0 ? 'touchStart' : 'touchMove';
        await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
      }
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };

    await page.locator('.field').waitFor();
    await expectNothingCovered(page);
    await stroke([250, 280, 310].map((y) => ({ x: 180, y })));
    await expectHeading(GRID_SIZE);
    await page.setViewportSize({ width: 640, height: 360 });
    await expectNothingCovered(page);
    await button(page, 'Left').tap();
    await expectHeading(-1);

    // A thumb sliding round the buttons takes the snake round into itself.
    const round = await Promise.all(
      ['Up', 'Right', 'Down', 'Left'].map(async (name) => {
        const { x, y, width, height } = await button(page, name).boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    );
    await expect(async () => {
      await stroke(round);
      expect(socket.state.game.snakes[0].cells).toEqual([]);
    }).toPass({ intervals: [200], timeout: 30_000 });
    await expect(page.getByRole('dialog')).toContainText('Snake');
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
    await socket.leave();
  });
});
