<script lang="ts">
  import { untrack } from 'svelte';
  import Backdrop from '../../components/backdrop.svelte';
  import EmptyState from '../../components/empty-state.svelte';
  import LoadFailure from '../../components/load-failure.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import { findGame, loadGameClient } from '../../catalogue/games.svelte.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import { gamesRoute, type RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import { prepareGame } from '../game/prepare-game.ts';
  import PracticeMatch from './practice-match.svelte';

  const { route }: { route: RouteTo<'practice'> } = $props();
  const { session, settings } = getShell();

  const id = $derived(route.game);
  const manifest = $derived(findGame(id)?.manifest);
  const back = $derived(gamesRoute(session.account !== undefined));
</script>

{#if manifest}
  {#await prepareGame( id, untrack(() => settings.values) ).then(() => loadGameClient(id))}
    <Page title={t('practice.title')} {back}>
      <LoadingState message={t('matchmaking.preparing')} />
    </Page>
  {:then client}
    <PracticeMatch {manifest} {client} level={route.level} {back} />
  {:catch}
    <Page title={t('practice.title')} {back}>
      <LoadFailure />
    </Page>
  {/await}
{:else}
  <Backdrop />
  <Page title={t('practice.title')} {back}>
    <EmptyState message={t('errors.game_not_found', { game: id })} />
  </Page>
{/if}
