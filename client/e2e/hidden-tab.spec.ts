import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { expectSeatsDrawn, playBotInRoom, skipCountdown } from './steps.ts';

/** Three seconds, which is more than the client keeps to draw. */
const HIDDEN_TICKS = 60;
/** The stock SDK sends a message as one byte of kind and then its type, in MessagePack. */
const TYPE_OFFSET = 2;
const PATCH = 15;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a tab that was hidden mid-match draws the present, and sends nothing stale', async ({
  visit,
  server,
}) => {
  await server.pause();
  const page = await visit();
  let [inputs, patches] = [0, 0];
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => {
      if (payload.indexOf('action') === TYPE_OFFSET) inputs++;
    });
    socket.on('framereceived', ({ payload }) => {
      if (payload[0] === PATCH) patches++;
    });
  });
  await playBotInRoom(page, 'pong', 'easy');
  await expectSeatsDrawn(page, [0, 1]);
  await skipCountdown(page, server);
  await server.resume();
  await page.keyboard.down('ArrowUp');
  // A slow page sends it again, if a second passes before it sees the paddle obey.
  await expect.poll(() => inputs).toBeGreaterThan(0);

  // A headless page is never hidden, so this does what hiding does: no focus, and no frames.
  const tab = await page.evaluateHandle(() => {
    const request = requestAnimationFrame.bind(window);
    const held = [];
    const drawn = [];
    const show = (visibilityState) => {
      Object.defineProperties(document, {
        visibilityState: { value: visibilityState, configurable: true },
        hidden: { value: visibilityState === 'hidden', configurable: true },
      });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    globalThis.watchFrame = ({ predicted }, { tick }) => {
      drawn.push({ tick, move: predicted?.current.paddles[0].move });
    };
    return new Promise((resolve) => {
      request(() => {
        window.requestAnimationFrame = (draw) => held.push(draw);
        dispatchEvent(new Event('blur'));
        show('hidden');
        const comeBack = async () => {
          const before = drawn.at(-1);
          drawn.length = 0;
          window.requestAnimationFrame = request;
          show('visible');
          for (const draw of held) request(draw);
          while (drawn.length === 0) await new Promise(request);
          return { before, after: drawn[0] };
        };
        resolve({ comeBack });
      });
    });
  });
  const due = patches + HIDDEN_TICKS;
  await expect.poll(() => patches, { intervals: [100] }).toBeGreaterThan(due);
  // The press, and its release on hiding.
  const sentBefore = inputs;
  expect(sentBefore).toBeGreaterThan(1);

  const { before, after } = await tab.evaluate(({ comeBack }) => comeBack());
  expect(after.tick - before.tick).toBeGreaterThan(HIDDEN_TICKS - 15);
  expect(after.move).toBe(0);
  // Only a new press and its release follow.
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => inputs).toBe(sentBefore + 2);
});
