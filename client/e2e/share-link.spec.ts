import { expect } from '@playwright/test';
import { test } from './fixtures.ts';
import { button, giveName, link } from './steps.ts';
import { inspect } from './tour/inspect.ts';

/** Only ever shown. */
const ETHERNET = { url: 'http://198.51.100.4:5050', adapter: 'Ethernet' };
const WIFI = { url: 'http://192.0.2.7:5050', adapter: 'Wi-Fi' };

test('the host chooses the network that links lead to, and is told when none is known', async ({
  visit,
}) => {
  const page = await visit('/play/pong/tournament');
  // The test's server listens on loopback alone.
  let network = { networkAddresses: [ETHERNET, WIFI] };
  await page.route('**/api/server', (route) =>
    route.fulfill({ json: { chat: 'on', signUp: true, networkAddress: null, ...network } }),
  );
  await giveName(page, 'Hosea');
  await page.getByLabel('Tournament name').fill('Class Cup');
  await button(page, 'Create the tournament').click();
  const shared = page.getByRole('textbox', { name: 'Tournament link' });
  await expect(shared).toHaveValue(new RegExp(`^${ETHERNET.url}/`));
  await page.getByLabel('Network that the others are on').selectOption('Wi-Fi (192.0.2.7)');
  await expect(shared).toHaveValue(new RegExp(`^${WIFI.url}/`));

  network = { networkAddresses: [ETHERNET, { ...WIFI, url: 'http://192.0.2.99:5050' }] };
  await link(page, 'Projector').click();
  await expect(page.getByText('Open 192.0.2.99:5050, press Play')).toBeVisible();
  expect(await inspect(page)).toEqual([]);

  network = { networkAddresses: [], networkUnknown: true };
  await link(page, 'Back').click();
  await expect(page.getByText('This link opens only on this computer')).toBeVisible();
});
