<script lang="ts">
  import { LIMITS } from '#shared/protocol/limits';
  import Button from '../../components/button.svelte';
  import { serverOf } from '../../net/server.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import { roomPageShape, type ListedRoom } from '#shared/protocol/rooms';
  import LinkButton from '../../components/link-button.svelte';
  import type { RoomList } from '../../lobby/lobby-connection.ts';
  import '../../lobby/rows.css';
  import { sortRooms } from '../../lobby/sort-rooms.ts';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';

  const shell = getShell();
  const id = $props.id();
  let list = $state.raw<RoomList>({ status: 'connecting' });
  /** Those beyond the live list, as they were when asked for. */
  let fetched = $state.raw({ rooms: [] as ListedRoom[], more: true });
  const live = $derived(list.status === 'live' ? list.rooms : []);
  const { join, watch } = $derived(
    sortRooms([...new Map([...fetched.rooms, ...live].map((room) => [room.code, room])).values()]),
  );
  const submission = new Submission();

  async function fetchMore(): Promise<void> {
    const path = `/api/rooms?limit=${LIMITS.pageMax}&offset=${fetched.rooms.length}`;
    const { rooms, more } = await serverOf(shell).api.call('GET', path, roomPageShape);
    fetched = { rooms: [...fetched.rooms, ...rooms], more };
  }

  $effect(() => shell.lobby?.onRooms((next) => (list = next)));
</script>

{#snippet about({ code, name, game, host, phase, players, maxPlayers }: ListedRoom)}
  <div id="{id}-{code}" class="about">
    <b><bdi>{name || t('lobby.unnamed', { code })}</bdi></b>
    <small>
      {t('lobby.facts', { game: tGame(game)('title'), players, maxPlayers })}
      {#if host}· <bdi>{host}</bdi>{/if}
      {#if phase !== 'waiting' && phase !== 'finished'}<em>{t('lobby.live')}</em>{/if}
    </small>
  </div>
{/snippet}

{#if list.status !== 'live'}
  <p class="muted" aria-live="polite">{t(`lobby.${list.status}`)}</p>
{:else if list.rooms.length === 0}
  <p class="muted">{t('lobby.empty')}</p>
{:else}
  <ul class="rows">
    {#each join as room (room.code)}
      <li>
        {@render about(room)}
        <LinkButton to={{ screen: 'room', code: room.code }} aria-describedby="{id}-{room.code}">
          {t('lobby.join')}
        </LinkButton>
      </li>
    {/each}
    {#each watch as room (room.code)}
      <li>
        {@render about(room)}
        <LinkButton
          to={{ screen: 'room', code: room.code, watch: true }}
          tone="accent"
          aria-describedby="{id}-{room.code}"
        >
          {t('lobby.watch')}
        </LinkButton>
      </li>
    {/each}
  </ul>
  {#if fetched.more && live.length >= LIMITS.listedRooms}<Button
      tone="muted"
      onclick={() => submission.send(fetchMore)}
    >
      {t('lobby.more')}
    </Button>{/if}
{/if}

<style>
  em {
    margin-inline-start: 0.25rem;
    color: var(--danger);
    font-style: normal;
    font-weight: 700;
  }
</style>
