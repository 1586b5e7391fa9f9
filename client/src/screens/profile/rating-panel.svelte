<script lang="ts">
  import Button from '../../components/button.svelte';
  import ErrorState from '../../components/error-state.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { Api } from '../../net/api.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import { ratingsOf } from './profile-calls.ts';
  import RatingChart from './rating-chart.svelte';
  import { ratingTitle } from './rating-title.ts';

  const { api, username, games }: { api: Api; username: string; games: string[] } = $props();
  let chosen = $state<string>();
  const ratings = new Remote(() => ratingsOf(api, username, chosen));
</script>

<TitledPanel title={t('profile.rating.title')} tone="primary">
  {#snippet aside()}
    {#if games.length > 0}
      <div class="tabs" role="group" aria-label={t('leaderboard.games')}>
        {#each [undefined, ...games] as game (game)}
          <Button
            solid={game === chosen}
            aria-pressed={game === chosen}
            onclick={() => (chosen = game)}
          >
            {game ? ratingTitle(game) : t('leaderboard.overall')}
          </Button>
        {/each}
      </div>
    {/if}
  {/snippet}
  {#if ratings.refusal}
    <ErrorState refusal={ratings.refusal} onretry={ratings.retry} />
  {:else if !ratings.value}
    <LoadingState />
  {:else if ratings.value.points.length > 0}
    <RatingChart history={ratings.value} />
  {:else}
    <p class="muted">{t('profile.rating.empty')}</p>
  {/if}
</TitledPanel>

<style>
  .tabs {
    --button-height: 2.25rem;
    --button-text: 0.625rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
</style>
