<script lang="ts">
  import ChatPanel from '../../chat/chat-panel.svelte';
  import EmptyState from '../../components/empty-state.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import Page from '../../components/page.svelte';
  import FriendsList from '../../friends/friends-list.svelte';
  import { listGames } from '../../catalogue/games.svelte.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';
  import GameCard from './game-card.svelte';
  import JoinByCode from './join-by-code.svelte';
  import OwnTournaments from './own-tournaments.svelte';
  import OwnRooms from './own-rooms.svelte';
  import PlaySection from './play-section.svelte';
  import RoomList from './room-list.svelte';

  const shell = getShell();
  const username = $derived(shell.session.account?.username);

  let cutOff = $state(false);
  const open = $derived(
    listGames().filter(({ manifest }) => shell.ownClass?.games?.includes(manifest.id) ?? true),
  );
  $effect(() => shell.lobby?.onRooms(({ status }) => (cutOff = status === 'reconnecting')));
</script>

<Page title={t('play.title')} wide>
  {#if username && cutOff}<p class="cut-off" role="status">{t('practice.noServer')}</p>{/if}
  <div class="play">
    <div class="games">
      {#each open as game (game.manifest.id)}
        <GameCard {game} />
      {:else}
        <EmptyState message={t('play.empty')} />
      {/each}
    </div>
    <div class="side">
      {#if username}
        {#await import('../classes/class-section.svelte') then { default: ClassSection }}
          <ClassSection />
        {:catch}
          <!-- The server is out of reach, which is said above. -->
        {/await}
        <PlaySection title={t('lobby.rooms')} tone="primary">
          <JoinByCode />
          <RoomList />
        </PlaySection>
        <OwnRooms />
        <OwnTournaments />
        <PlaySection title={t('friends.title')} tone="accent"><FriendsList /></PlaySection>
      {:else}
        <PlaySection title={t('practice.nameless.title')} tone="primary">
          <p>{t('practice.nameless.text')}</p>
          <LinkButton to={{ screen: 'play' }}>{t('practice.nameless.choose')}</LinkButton>
        </PlaySection>
      {/if}
      <nav aria-label={t('play.more')}>
        {#if username}
          <LinkButton to={{ screen: 'profile', username }} tone="muted">
            {t('play.profile')}
          </LinkButton>
        {/if}
        <LinkButton to={{ screen: 'replayFile' }} tone="muted">{t('play.openReplay')}</LinkButton>
      </nav>
    </div>
    {#if username}
      <div class="talk">
        <PlaySection title={t('lobby.chat')} tone="accent">
          {#if shell.lobby}
            <ChatPanel feed={shell.lobby.chat} />
          {:else}
            <p class="muted">{t('lobby.connecting')}</p>
          {/if}
        </PlaySection>
      </div>
    {/if}
  </div>
</Page>

<style>
  .cut-off {
    color: var(--secondary);
    font-weight: 700;
    text-align: center;
  }

  .play,
  .games,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1.25rem;
  }

  .games {
    grid-template-columns: repeat(auto-fill, minmax(min(12rem, 100%), 1fr));
    gap: 1rem;
  }

  nav {
    --button-text: 0.625rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
  }

  nav > :global(*) {
    flex: 1 1 auto;
  }

  @container (width >= 62rem) {
    .play {
      grid-template: auto 1fr / minmax(0, 1fr) 21.5rem;
    }

    .side {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
