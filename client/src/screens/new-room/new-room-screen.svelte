<script lang="ts">
  import EmptyState from '../../components/empty-state.svelte';
  import LoadFailure from '../../components/load-failure.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import { findGame, loadGameClient } from '../../catalogue/games.svelte.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import type { RouteTo } from '../../routing/route.ts';
  import NewTournamentForm from '../tournament/new-tournament-form.svelte';
  import NewRoomForm from './new-room-form.svelte';

  const { route }: { route: RouteTo<'newRoom' | 'newTournament'> } = $props();
  const game = $derived(findGame(route.game));
  const Form = $derived(route.screen === 'newRoom' ? NewRoomForm : NewTournamentForm);
</script>

<Page
  title={t(route.screen === 'newRoom' ? 'room.new.title' : 'tournament.new.title')}
  back={{ screen: 'play' }}
>
  <div class="column">
    {#if game}
      {#await loadGameClient(game.manifest.id)}
        <LoadingState />
      {:then { rules }}
        <Form manifest={game.manifest} {rules} />
      {:catch}
        <LoadFailure />
      {/await}
    {:else}
      <EmptyState message={t('errors.game_not_found', { game: route.game })} />
    {/if}
  </div>
</Page>

<style>
  .column {
    width: min(46rem, 100%);
    margin-inline: auto;
  }
</style>
