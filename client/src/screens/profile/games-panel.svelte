<script lang="ts">
  import type { Profile } from '#shared/protocol/players';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { ratingTitle } from './rating-title.ts';
  import StatList from './stat-list.svelte';

  const { games }: Pick<Profile, 'games'> = $props();
</script>

<TitledPanel title={t('profile.byGame')} tone="secondary">
  {#each Object.entries(games) as [game, stats] (game)}
    <div>
      <h3>{ratingTitle(game)}</h3>
      <StatList {stats} />
    </div>
  {:else}
    <p class="muted">{t('profile.noGames')}</p>
  {/each}
</TitledPanel>

<style>
  h3 {
    margin-block: 0.5rem;
    font-size: max(var(--least-text), 0.75rem);
  }
</style>
