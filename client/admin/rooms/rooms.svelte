<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { lobbiesShape, type AdminLobby } from '#shared/protocol/admin';
  import Button from '../../src/components/button.svelte';
  import { tGame } from '../../src/locales/translate.svelte.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import ArcadeLink from '../parts/arcade-link.svelte';
  import ConfirmDialog from '../parts/confirm-dialog.svelte';
  import Loaded from '../parts/loaded.svelte';
  import Pager from '../parts/pager.svelte';
  import { PAGE_SIZE } from '../parts/paging.ts';
  import Records from '../parts/records.svelte';
  import { Polled } from '../polled.svelte.ts';
  import { t } from '../text.ts';
  import LiveMatch from './live-match.svelte';
  import RoomInside from './room-inside.svelte';

  const { session, say } = getDashboard();
  const rooms = new Polled(session, lobbiesShape, () => '/admin/lobbies');
  const opened = new SvelteSet<string>();
  let page = $state(0);
  let closing = $state.raw<AdminLobby>();

  const nameOf = ({ name, code }: AdminLobby): string => name || t('lobby.unnamed', { code });

  function factsOf(room: AdminLobby): string {
    const { game, code, players, maxPlayers, clients, host, rated } = room;
    return [
      tGame(game)('title'),
      code,
      t('admin.rooms.seats', { players, maxPlayers }),
      t('admin.rooms.connected', { count: clients }),
      t(room.private ? 'admin.rooms.private' : 'admin.rooms.public'),
      t(rated ? 'admin.rooms.rated' : 'admin.rooms.unrated'),
      ...(host ? [t('admin.rooms.host', { host })] : []),
    ].join(' · ');
  }

  async function close(room: AdminLobby): Promise<void> {
    await session.tell(`/admin/lobbies/${encodeURIComponent(room.code)}/close`, {});
    say(t('admin.rooms.closed', { name: nameOf(room) }));
    closing = undefined;
    rooms.refresh();
  }
</script>

<Loaded from={rooms}>
  {#snippet children({ lobbies })}
    <Records
      items={lobbies.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)}
      key={({ roomId }) => roomId}
      tone={({ phase }) => (phase === 'playing' ? 'primary' : 'accent')}
      empty={t('admin.rooms.empty')}
    >
      {#snippet children(room)}
        <div class="about">
          <b><bdi>{nameOf(room)}</bdi></b>
          <span class="tag">{t(`admin.rooms.phases.${room.phase}`)}</span>
          <p class="muted">{factsOf(room)}</p>
        </div>
        <div class="tools" role="group" aria-label={nameOf(room)}>
          <ArcadeLink to={{ screen: 'room', code: room.code, watch: true }}>
            {t('lobby.watch')}
          </ArcadeLink>
          <Button tone="danger" onclick={() => (closing = room)}>{t('lobby.close')}</Button>
        </div>
        <details
          class="whole"
          ontoggle={({ currentTarget }) => opened[currentTarget.open ? 'add' : 'delete'](room.code)}
        >
          <summary>{t('admin.rooms.inside.title')}</summary>
          {#if opened.has(room.code)}<RoomInside code={room.code} />{/if}
        </details>
        {#if room.phase === 'playing'}<LiveMatch matchId={room.matchId} />{/if}
      {/snippet}
    </Records>
    <Pager bind:page more={lobbies.length > (page + 1) * PAGE_SIZE} />
  {/snippet}
</Loaded>

{#if closing}
  {const room = $derived(closing)}
  <ConfirmDialog
    title={t('admin.rooms.closeTitle', { name: nameOf(room) })}
    confirm={t('admin.rooms.close')}
    work={() => close(room)}
    onclose={() => (closing = undefined)}
  >
    <p>{t('admin.rooms.closeText')}</p>
  </ConfirmDialog>
{/if}
