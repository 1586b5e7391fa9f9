import { expect } from '@playwright/test';
import config from '../../playwright.config.ts';
import { test } from './fixtures.ts';
import { button, expectSeatsDrawn, link, openGame, skipCountdown, skipUntil } from './steps.ts';

const HOST = 'arcade.test';
const launch = config.use.launchOptions;

test.use({
  locale: 'es-MX',
  contextOptions: { reducedMotion: 'reduce' },
  launchOptions: {
    ...launch,
    args: [...launch.args, '--no-proxy-server', `--host-resolver-rules=MAP ${HOST} 127.0.0.1`],
  },
});

test('a class plays in Spanish over plain HTTP, and no other host is asked for anything', async ({
  visit,
  server,
}) => {
  const address = new URL(server.url.replace('127.0.0.1', HOST));
  const page = await visit('about:blank');
  const hosts = new Set<string>();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
  await page.goto(address.href);
  expect(await page.evaluate(() => [isSecureContext, 'serviceWorker' in navigator])).toEqual([
    false,
    false,
  ]);

  await link(page, 'Jugar').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await page.getByLabel('Tu nombre').fill('Iñés');
  await button(page, 'Continuar').click();
  await link(await openGame(page, 'Snake'), 'Nueva sala').click();
  await page.getByLabel('Máximo de jugadores').selectOption('2');
  await page.getByLabel('Bots', { exact: true }).selectOption('1');
  await button(page, 'Crear la sala').click();
  await server.pause();
  await button(page, 'Listo').click();
  await skipCountdown(page, server);
  // Left alone, the snake soon meets a wall.
  await skipUntil(server, page.getByRole('dialog'));
  await expect(page.getByRole('dialog')).toContainText('Snake · partida amistosa');
  await link(page, 'Ver la repetición').click();
  await page.getByLabel('Velocidad').selectOption('¼×');
  // The replay is short, and may be over already.
  await page.getByRole('slider').fill('0');
  await expectSeatsDrawn(page, [0, 1], 'Campo de juego');

  await page.goto(new URL('/practice/pong/easy', address).href);
  await button(page, 'Pausa').click();
  await button(page, 'Rendirse').click();
  await button(page.getByRole('dialog', { name: 'Has perdido' }), 'Ver la repetición').click();
  await expect(page).toHaveTitle(/^Repetición de Pong/);
  expect([...hosts]).toEqual([address.host]);
});
