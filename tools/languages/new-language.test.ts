import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createCatalog } from '#client/locales/catalog';
import { ownNameOf, unpackLanguage } from '#client/locales/language-file';
import { findGameNames } from '../check/game-names.ts';
import { scratchFolders, writeFiles } from '../testing/scratch-folder.ts';
import { languageProblem, writeLanguage } from './new-language.ts';

const scratch = scratchFolders();
const MAZE = 'games/maze/client/src/lib/locales';

function project() {
  const root = scratch();
  writeFiles(root, {
    'client/src/locales/en/language.json': '{"name": "English"}',
    'client/src/locales/en/menu.json': '{"play": "Play"}',
    'client/src/locales/es/menu.json': '{"play": "Jugar"}',
    'client/admin/locales/en/admin.json': '{"ban": "Ban"}',
    [`${MAZE}/en/game.json`]: '{"title": "Maze"}',
    [`${MAZE}/en/walls.json`]: '{"wall": "Wall"}',
    'games/golf/client/src/lib/locales/en.json': '{"title": "Golf"}',
  });
  return root;
}

test('one file holds the English of the menus, the dashboard and every game', () => {
  const root = project();
  expect(languageProblem(root, 'pt-BR')).toBeUndefined();
  expect(writeLanguage(root, 'pt-BR')).toBe('client/languages/pt-BR.json');
  expect(JSON.parse(readFileSync(join(root, 'client/languages/pt-BR.json'), 'utf8'))).toEqual({
    menu: { play: 'Play' },
    admin: { ban: 'Ban' },
    games: { maze: { title: 'Maze', wall: 'Wall' }, golf: { title: 'Golf' } },
  });
  expect(findGameNames(root, ['maze'])).toEqual([]);
  expect(languageProblem(root, 'pt-BR')).toContain('exists already');
});

test.each([
  ['../fr', "no language's code"],
  ['', "no language's code"],
  ['French', "no language's code"],
  ['fr-ab-cd', "no language's code"],
  ['PT-br', 'as "pt-BR"'],
  ['es', 'built in'],
])('the code %j is refused', (code, reason) => {
  expect(languageProblem(project(), code)).toContain(reason);
});

test('a translated file is spoken, and English fills its gaps', () => {
  const file = { menu: { play: 'Jouer' }, junk: 3, games: { maze: { title: 'Dédale' } } };
  const french = unpackLanguage('fr', file);
  const { t, tGame } = createCatalog('fr', {
    platform: { './en/menu.json': { play: 'Play', exit: 'Exit' }, ...french.platform },
    games: { [`${MAZE}/en.json`]: { title: 'Maze', wall: 'Wall' }, ...french.games },
  });
  expect([t('menu.play'), t('menu.exit')]).toEqual(['Jouer', 'Exit']);
  expect([tGame('maze')('title'), tGame('maze')('wall')]).toEqual(['Dédale', 'Wall']);
  expect(ownNameOf('fr')).toBe('Français');
});
