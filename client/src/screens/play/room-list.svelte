<script lang="ts">
  import type { ListedRoom } from '#shared/protocol/rooms';
  import LinkButton from '../../components/link-button.svelte';
  import type { RoomList } from '../../lobby/lobby-connection.ts';
  import '../../lobby/rows.css';
  import { sortRooms } from '../../lobby/sort-rooms.ts';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';

  const shell = getShell();
  const id = $props.id();
  let list = $state.raw<RoomList>({ status: 'connecting' });
  const { join, watch } = $derived(sortRooms(list.status === 'live' ? list.rooms : []));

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
{/if}

<style>
  em {
    margin-inline-start: 0.25rem;
    color: var(--danger);
    font-style: normal;
    font-weight: 700;
  }
</style>
