<script lang="ts">
  import EmptyState from '../../components/empty-state.svelte';
  import Page from '../../components/page.svelte';
  import { games } from '../../games.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import GameCard from './game-card.svelte';
</script>

<Page title={t('play.title')}>
  <div class="games">
    {#each games as game (game.manifest.id)}
      <GameCard {game} />
    {:else}
      <EmptyState message={t('play.empty')} />
    {/each}
  </div>
</Page>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 28rem));
    justify-content: center;
    gap: 2rem;
  }
</style>
