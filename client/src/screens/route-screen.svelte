<script lang="ts">
  import Lazy from '../components/lazy.svelte';
  import Page from '../components/page.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import type { Route } from '../routing/route.ts';
  import { getShell } from '../shell.ts';

  import MenuScreen from './menu/menu-screen.svelte';

  const { route }: { route: Route } = $props();
  const shell = getShell();
  const { desktop, session } = $derived(shell);
</script>

<!-- The screens that talk to the server load on demand, and bring their libraries with them. -->
{#if route.screen === 'menu'}
  <MenuScreen />
{:else if route.screen === 'play' || route.screen === 'practiceGames'}
  <Lazy module={import('./play/play-screen.svelte')}>
    {#snippet children(Screen)}<Screen />{/snippet}
  </Lazy>
{:else if route.screen === 'game'}
  <Lazy module={import('./play/game-hub.svelte')}>
    {#snippet children(Screen)}{#key route.game}<Screen {route} />{/key}{/snippet}
  </Lazy>
{:else if route.screen === 'name'}
  <Lazy module={import('./name/name-screen.svelte')}>
    {#snippet children(Screen)}<Screen />{/snippet}
  </Lazy>
{:else if route.screen === 'practice'}
  <Lazy module={import('./practice/practice-screen.svelte')}>
    {#snippet children(Screen)}<Screen {route} />{/snippet}
  </Lazy>
{:else if route.screen === 'quickMatch'}
  <Lazy module={import('./matchmaking/matchmaking-screen.svelte')}>
    {#snippet children(Screen)}<Screen {route} />{/snippet}
  </Lazy>
{:else if route.screen === 'newRoom' || route.screen === 'newTournament'}
  <Lazy module={import('./new-room/new-room-screen.svelte')}>
    {#snippet children(Screen)}{#key route.game}<Screen {route} />{/key}{/snippet}
  </Lazy>
{:else if route.screen === 'tournament'}
  <Lazy module={import('./tournament/tournament-screen.svelte')}>
    {#snippet children(Screen)}{#key route.code}<Screen {route} />{/key}{/snippet}
  </Lazy>
{:else if route.screen === 'projector'}
  <Lazy module={import('./tournament/projector-screen.svelte')}>
    {#snippet children(Screen)}{#key route.code}<Screen {route} />{/key}{/snippet}
  </Lazy>
{:else if route.screen === 'gamePage'}
  <Lazy module={import('./game-page/game-page-screen.svelte')}>
    {#snippet children(
      Screen,
    )}{#key `${route.game}/${route.page}/${session.account?.id ?? ''}`}<Screen
          {route}
        />{/key}{/snippet}
  </Lazy>
{:else if route.screen === 'room'}
  <Lazy module={import('./room/room-screen.svelte')}>
    {#snippet children(Screen)}<Screen {route} />{/snippet}
  </Lazy>
{:else if route.screen === 'leaderboard'}
  <Lazy module={import('./leaderboard/leaderboard-screen.svelte')}>
    {#snippet children(Screen)}<Screen {route} />{/snippet}
  </Lazy>
{:else if route.screen === 'profile'}
  <Lazy module={import('./profile/profile-screen.svelte')}>
    {#snippet children(Screen)}{#key route.username}<Screen {route} />{/key}{/snippet}
  </Lazy>
{:else if route.screen === 'settings'}
  <Lazy module={import('./settings/settings-screen.svelte')}>
    {#snippet children(Screen)}<Screen />{/snippet}
  </Lazy>
{:else if route.screen === 'card'}
  <Lazy module={import('./classes/card-screen.svelte')}>
    {#snippet children(Screen)}<Screen />{/snippet}
  </Lazy>
{:else if route.screen === 'classes'}
  <Lazy module={import('./classes/classes-screen.svelte')}>
    {#snippet children(Screen)}<Screen />{/snippet}
  </Lazy>
{:else if route.screen === 'class'}
  <Lazy module={import('./classes/class-screen.svelte')}>
    {#snippet children(Screen)}{#key route.id}<Screen {route} />{/key}{/snippet}
  </Lazy>
{:else if route.screen === 'account'}
  <Lazy module={import('./account/account-screen.svelte')}>
    {#snippet children(Screen)}<Screen />{/snippet}
  </Lazy>
{:else if route.screen === 'replay' || route.screen === 'replayFile'}
  <Lazy module={import('./replay/replay-screen.svelte')}>
    {#snippet children(Screen)}<Screen {route} />{/snippet}
  </Lazy>
{:else if desktop && route.screen === 'server'}
  <Lazy module={import('../desktop/server-screen.svelte')}>
    {#snippet children(Screen)}<Screen {desktop} {route} />{/snippet}
  </Lazy>
{:else if desktop && route.screen === 'host'}
  <Lazy module={import('../desktop/host-screen.svelte')}>
    {#snippet children(Screen)}<Screen {desktop} />{/snippet}
  </Lazy>
{:else}
  <Lazy module={import('../components/empty-state.svelte')}>
    {#snippet children(EmptyState)}<Page title={t('common.notFound')}>
        <EmptyState message={t('errors.not_found')} />
      </Page>{/snippet}
  </Lazy>
{/if}
