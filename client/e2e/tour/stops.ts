import { expect } from '@playwright/test';
import { cardTable, openChoice, openMatch } from '../card-table.ts';
import { button, expectPhase, expectSeatsDrawn, link, openGame, openPaused } from '../steps.ts';
import { LONG_NAME, openAsAda, playRated, reachPlay, stackPieces, type Cast } from './cast.ts';

/** Plays on until the screen is worth a picture, which takes time that the checks do not need. */
export type Pose = () => Promise<void>;

/** Called with the page at rest on a screen or dialog. */
export type Stop = (name: string, pose?: Pose) => Promise<void>;

/** Every screen and dialog. Each leg starts at the main menu of a fresh server, signed out. */
export const LEGS: Record<string, (cast: Cast, stop: Stop) => Promise<void>> = {
  async menus(cast, stop) {
    const { page } = cast;
    await link(page, 'Play').waitFor();
    await stop('menu');
    await button(page, 'Exit').click();
    await stop('goodbye');
    await page.goto('/play');
    await page.getByLabel('Your name').fill('ada');
    await button(page, 'Continue').click();
    await button(page, 'It’s mine: sign in').waitFor();
    await stop('name');
    await button(page, 'It’s mine: sign in').click();
    await stop('sign-in');
    await openAsAda(cast, '/');
    await button(page, 'Exit').click();
    await stop('sign-out');
    await button(page, 'Set a password').click();
    await page.getByLabel('New password').waitFor();
    await stop('account');
    await button(page, 'Delete account').click();
    await stop('delete-account');
    await page.goto('/nowhere');
    await page.getByText('There is nothing at this address.').waitFor();
    await stop('not-found');
    await page.goto('/settings');
    await button(page, 'Reset to defaults').waitFor();
    await stop('settings');
    await button(page, 'Reset to defaults').click();
    await stop('reset-settings');
  },

  async practice({ page }, stop) {
    await page.goto('/practice');
    await link(page, 'Choose a name').waitFor();
    await stop('practice-games');
    await openPaused(page, '/practice/snake/normal');
    await stop('practice-paused');
    await button(page, 'Change setup').click();
    await stop('practice-setup');
    await button(page, 'Cancel').click();
    await button(page, 'Resign').click();
    await button(page, 'Save the replay').waitFor();
    await stop('practice-result');
  },

  async blocks(cast, stop) {
    const { page } = cast;
    await openAsAda(cast, '/play/blocks/room');
    await page.getByLabel('Bots', { exact: true }).selectOption('3');
    await button(page, 'Create the room').click();
    await button(page, 'Ready').click();
    await reachPlay(cast);
    await stop('blocks', () => stackPieces(page));
  },

  async lobby(cast, stop) {
    const { page, ada, bo, cy, long } = cast;
    await bo.host({ game: 'snake', name: 'Lunch break' });
    await cy.host({ game: 'pong', name: 'Best of three' });
    await ada.post('/api/rooms', {
      game: 'snake',
      name: 'Class 4B',
      persistent: true,
      private: true,
    });
    for (const friend of [bo, cy]) await friend.call('PUT', '/api/me/friends/Ada');
    await openAsAda(cast, '/play');
    for (const name of ['Bo', 'Cy']) {
      await page.getByLabel("Friend's name").fill(name);
      await button(page, 'Add').click();
      await expect(page.getByLabel("Friend's name")).toHaveValue('');
    }
    for (const [player, text] of [
      [bo, 'Two seats left in Lunch break'],
      [cy, 'On my way!'],
    ] as const) {
      (await player.enter('/api/lobby')).send('chat', { text });
    }
    await expect(page.getByRole('log')).toContainText('On my way!');
    await stop('play');
    await button(page.getByRole('log'), 'Bo').click();
    await stop('player-menu');
    await page.keyboard.press('Escape');
    await button(page, 'Close').click();
    await stop('close-room');
    await button(page, 'Close the room').click();
    await expect(page.getByText('Class 4B')).toBeHidden();
    await openGame(page, 'Snake');
    await stop('game');
    await link(page, 'Quick match').click();
    await page.getByText('You are the only one in the queue.').waitFor();
    await stop('queue');
    await page.goto('/play/snake/room');
    await page.getByLabel('Room name').fill('Friday final');
    await page.getByLabel('Bots', { exact: true }).selectOption('1');
    await stop('new-room');
    await button(page, 'Create the room').click();
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    const guest = await bo.join(page.url().slice(-6));
    guest.send('ready', true);
    guest.send('chat', { text: 'Ready when you are' });
    await expect(page.getByRole('log')).toContainText('Ready when you are');
    await expect(button(page, 'Ready')).toBeEnabled();
    expect(await page.locator('.side').boundingBox()).toMatchObject({ x: 720, width: 560 });
    await stop('room');
    await button(page, 'Emote').click();
    await stop('emotes');
    await page.goto('/play');
    await long.host({ game: 'pong', name: LONG_NAME });
    (await long.enter('/api/lobby')).send('chat', { text: LONG_NAME });
    await page.getByLabel("Friend's name").fill(LONG_NAME);
    await button(page, 'Add').click();
    await expect(button(page, LONG_NAME)).toHaveCount(2);
    await stop('play-long-names');
  },

  async match(cast, stop) {
    const { page, bo, cy } = cast;
    const { code, socket } = await bo.host({ game: 'pong', settings: { pointsToWin: 99 } });
    await openAsAda(cast, `/room/${code}`);
    await button(page, 'Ready').click();
    socket.send('ready', true);
    await reachPlay(cast);
    socket.send('chat', { text: 'Good luck!' });
    await expectSeatsDrawn(page, [0, 1]);
    const places = [
      page.getByRole('list', { name: 'Scores' }),
      page.getByRole('timer'),
      page.locator('.corner'),
    ];
    expect(await Promise.all(places.map((part) => part.boundingBox()))).toMatchObject([
      { x: 10, y: 10 },
      { x: 1160, y: 10 },
      { x: 900, y: 520 },
    ]);
    await stop('pong');

    const other = await cy.host({ game: 'snake', bots: 3, botLevel: 'hard' });
    await cy.post(`/api/rooms/${other.code}/invite`, { username: 'Ada' });
    await button(page, 'Join').waitFor();
    await stop('invite');
    await button(page, 'Join').click();
    await page.getByRole('dialog', { name: 'Resign?' }).waitFor();
    await stop('invite-during-match');
    await button(page, 'Stay').click();
    await expectPhase(page, 'playing');
    await button(page, 'Resign').click();
    await stop('resign');
    socket.send('resign');
    await page.getByRole('dialog', { name: 'You win!' }).waitFor();
    await stop('result');
  },

  async watching(cast, stop) {
    const { page, cy } = cast;
    const { code, socket } = await cy.host({ game: 'snake', bots: 3, botLevel: 'hard' });
    await openAsAda(cast, `/room/${code}`);
    await link(page, 'Watch').waitFor();
    await stop('room-full');
    await link(page, 'Watch').click();
    await page.getByText('You are watching.').waitFor();
    await stop('room-watching');
    socket.send('ready', true);
    await reachPlay(cast);
    await expectSeatsDrawn(page, [1, 2, 3]);
    await stop('snake', () =>
      expect(page.getByRole('list', { name: 'Scores' })).toContainText(/bot \d\s*[5-9]/),
    );
  },

  async tournament(cast, stop) {
    const { page, ada, bo, cy, long } = cast;
    await openAsAda(cast, '/play/pong/tournament');
    await page.getByLabel('Tournament name').fill('Friday Cup');
    await page.getByLabel('Points to win').fill('99');
    await stop('new-tournament');
    await button(page, 'Create the tournament').click();
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    const api = `/api/tournaments/${page.url().slice(-6)}`;
    for (const player of [bo, cy, long]) await player.post(`${api}/join`);
    await page.getByRole('heading', { name: '3 entrants' }).waitFor();
    await stop('tournament-open');
    await link(page, 'Projector').click();
    await page.getByText('press Play and type').waitFor();
    await stop('projector-open');
    await button(page, 'Start').click();
    await link(page, 'Back').click();
    await link(page, `Watch Cy against ${LONG_NAME}`).waitFor();
    await stop('bracket');
    await link(page, 'Projector').click();
    await Promise.all([cy, long].map((player) => player.enter('/api/me/rejoin')));
    await expectSeatsDrawn(page, [0, 1]);
    await stop('projector');
    for (const { username } of [long, cy]) await ada.post(`${api}/remove`, { username });
    await page.getByRole('list', { name: 'Podium' }).waitFor();
    await stop('projector-podium');
    await link(page, 'Back').click();
    await button(page, 'Download CSV').waitFor();
    await stop('podium');
  },

  async decks(cast, stop) {
    const { page } = cast;
    await openAsAda(cast, '/games/mantimon/decks');
    await page.getByText('Decks that you save will wait for you here.').waitFor();
    await button(page, 'Thicket').click();
    await page.getByLabel('Search names and text').fill('mant');
    await button(page, 'Save').click();
    await button(page, 'Saved').waitFor();
    await stop('decks');
    await button(page, 'Text list').click();
    await page.getByLabel('Copy this list').fill('4 Budmint');
    await button(page, 'Load the list').click();
    await stop('deck-list');
    await button(page, 'Close').click();
    await button(page, 'Budmant').click();
    await stop('deck-card');
    await page.goto('/games/mantimon/campaign');
    await button(page, 'Learn to play').waitFor();
    await stop('campaign');
  },

  async table(cast, stop) {
    const { page } = cast;
    await openAsAda(cast, '/games/mantimon/campaign');
    await button(page, 'Learn to play').click();
    await openChoice(page).waitFor();
    // Each event is announced over the board for a moment.
    const banner = cardTable(page).locator('.banner');
    await banner.waitFor({ state: 'detached' });
    await stop('table-choice');
    await openMatch(page);
    await banner.waitFor({ state: 'detached' });
    await stop('table');
    await cardTable(page)
      .getByRole('button', { name: /^Active creature \(Ada/ })
      .click();
    await stop('table-zoom');
  },

  async records(cast, stop) {
    const { page, ada, bo, cy, long } = cast;
    const [id] = await Promise.all([playRated(ada, long), playRated(bo, cy)]);
    await ada.call('PATCH', '/api/me', { bio: 'Pong before breakfast, Snake after.' });
    await openAsAda(cast, '/leaderboard');
    await link(page.getByRole('table'), 'Ada').waitFor();
    await stop('leaderboard');
    await link(page.getByRole('table'), 'Ada').click();
    await page.getByRole('link', { name: /^Replay of Pong/ }).waitFor();
    await stop('profile');
    await page.goto('/replay');
    await page.getByText('Choose a saved replay').waitFor();
    await stop('replay-file');
    await page.goto(`/replay/${id}`);
    await expectPhase(page, 'finished');
    await expectSeatsDrawn(page, [0, 1]);
    await stop('replay');
    await button(page, 'Link').click();
    await stop('replay-link');
    await button(page, 'Close').click();
    await button(page, 'Keys').click();
    await stop('replay-keys');
  },
};
