<script lang="ts">
  import { ownRoomsShape, type OwnRooms } from '#shared/protocol/rooms';
  import LinkButton from '../../components/link-button.svelte';
  import { poll } from '../../lobby/poll.ts';
  import '../../lobby/rows.css';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';
  import CloseRoom from '../room/close-room.svelte';
  import PlaySection from './play-section.svelte';

  const { api } = serverOf(getShell());
  const id = $props.id();
  let paused = $state.raw<OwnRooms['paused']>([]);
  let rooms = $state.raw<OwnRooms['rooms']>([]);

  $effect(() =>
    poll({
      page: document,
      ask: () => api.call('GET', '/api/me/rooms', ownRoomsShape),
      onAnswer: (answer) => ({ rooms, paused } = answer),
      // The list of public rooms already says when the server is out of reach.
      onRefusal: () => undefined,
    }),
  );

  function forget(code: string): void {
    rooms = rooms.filter((room) => room.code !== code);
  }
</script>

{#if paused.length > 0}
  <PlaySection title={t('lobby.paused')} tone="secondary">
    <ul class="rows">
      {#each paused as { code, name, game } (code)}
        <li>
          <div id="{id}-paused-{code}" class="about">
            <b><bdi>{name}</bdi></b> <small>{tGame(game)('title')}</small>
          </div>
          <LinkButton to={{ screen: 'room', code }} aria-describedby="{id}-paused-{code}">
            {t('lobby.resume')}
          </LinkButton>
        </li>
      {/each}
    </ul>
  </PlaySection>
{/if}
{#if rooms.length > 0}
  <PlaySection title={t('lobby.own')} tone="secondary">
    <ul class="rows">
      {#each rooms as { code, name, game, persistent } (code)}
        <li>
          <div id="{id}-{code}" class="about">
            <b><bdi>{name || t('lobby.unnamed', { code })}</bdi></b>
            <small>
              {t(persistent ? 'lobby.keptFacts' : 'lobby.ownFacts', {
                game: tGame(game)('title'),
                code,
              })}
            </small>
          </div>
          <LinkButton to={{ screen: 'room', code }} aria-describedby="{id}-{code}">
            {t('lobby.enter')}
          </LinkButton>
          <CloseRoom {code} describedBy="{id}-{code}" onclosed={() => forget(code)}>
            {t('lobby.close')}
          </CloseRoom>
        </li>
      {/each}
    </ul>
  </PlaySection>
{/if}
