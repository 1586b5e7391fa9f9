<script lang="ts">
  import type { Stats } from '#shared/protocol/players';
  import { t } from '../../locales/translate.svelte.ts';

  const FIGURES = ['elo', 'gamesPlayed', 'highestScore', 'wins', 'draws', 'losses'] as const;

  const { stats }: { stats: Stats } = $props();
</script>

<div class="stats">
  <dl>
    {#each FIGURES as figure (figure)}
      <div>
        <dt class="muted">{t(figure === 'draws' ? 'profile.draws' : `leaderboard.${figure}`)}</dt>
        <dd class={{ elo: figure === 'elo' }}>{stats[figure]}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .stats {
    container-type: inline-size;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.375rem;
    margin: 0;
    text-align: center;
    overflow-wrap: anywhere;
  }

  dl div {
    padding: 0.625rem 0.125rem;
    border-radius: var(--radius);
    background: var(--background);
  }

  dt {
    font-size: max(var(--least-text), 0.8125rem);
  }

  dd {
    margin: 0.25rem 0 0;
    font-family: var(--font-arcade);
    font-size: max(var(--least-text), 0.8125rem);
  }

  .elo {
    color: var(--primary);
    text-shadow: 0 0 0.75em currentColor;
  }

  @container (width > 28rem) {
    dl {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }

  @container (width > 50rem) {
    dd {
      font-size: 1.375rem;
    }
  }
</style>
