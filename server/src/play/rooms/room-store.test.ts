import { beforeAll, expect, test } from '@jest/globals';
import { AWKWARD_TEXTS, guests } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { RoomEntity } from '../registry/room-entity.ts';
import { RoomStore } from './room-store.ts';

const spool = { roomsOf: () => [] };
const plan = { name: "Ada's room", persistent: false };

describeOnEachDatabase('lobbies', (context) => {
  let database, store;
  beforeAll(async () => {
    database = await context.open();
    store = new RoomStore(database, 'p1', spool);
  });
  const row = (id) => database.read((queries) => queries.findOneBy(RoomEntity, { id }));

  test('a room is found by its code, however typed, until it closes', async () => {
    const { id, code } = await store.open('snake', plan, null);
    expect(code).toMatch(/^[^01OIL]{6}$/);
    const claims = await Promise.all([store.claim(id, 'r1', null), store.claim(id, 'r1', null)]);
    expect(claims.sort()).toEqual([false, true]);
    const typed = ` ${code.slice(0, 3)} - ${code.slice(3)}`.toLowerCase();
    expect(await store.findByCode(typed)).toMatchObject({ id, code, game: 'snake', roomId: 'r1' });
    await store.close(id, 'r1');
    expect(await store.findByCode(code)).toBeUndefined();
  });

  test('the last status set is the one kept, until its process is gone', async () => {
    const [host] = await guests(database, 'Ada');
    const { id } = await store.open('snake', plan, host.id);
    await store.claim(id, 'r1');
    await Promise.all(
      ['countdown', 'playing', 'finished'].map((phase) => store.setStatus(id, 'r1', phase)),
    );
    expect(await row(id)).toMatchObject({ name: plan.name, hostId: host.id, status: 'finished' });
    await store.closeLeftovers(() => true);
    expect(await row(id)).toBeNull();
  });

  test('a code in use is drawn again', async () => {
    const codes = ['AAAAAA', 'AAAAAA', 'CCCCCC'];
    const unlucky = new RoomStore(database, 'p1', spool, () => codes.shift());
    const opened = await Promise.all([1, 2].map(() => unlucky.open('snake', plan, null)));
    expect(opened.map(({ code }) => code).sort()).toEqual(['AAAAAA', 'CCCCCC']);
  });

  test('awkward text is no code', async () => {
    for (const text of AWKWARD_TEXTS) expect(await store.findByCode(text)).toBeUndefined();
  });
});
