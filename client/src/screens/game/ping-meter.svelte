<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';
  import type { MatchFeed } from '../../play/match-feed.ts';

  const REFRESH_MS = 1000;
  /** The longest round trip that lights each bar, from the shortest bar to the tallest. */
  const BARS_MS = [Infinity, 200, 100];
  const TONES = ['danger', 'secondary', 'primary'];

  const { feed }: { feed: MatchFeed } = $props();

  let ms = $state<number>();
  const lit = $derived(BARS_MS.filter((most) => (ms ?? 0) <= most).length);

  $effect(() => {
    ms = feed.roundTripMs();
    const timer = setInterval(() => (ms = feed.roundTripMs()), REFRESH_MS);
    return () => {
      clearInterval(timer);
    };
  });
</script>

{#if ms !== undefined}
  <p class="muted" style:--tone="var(--{TONES[lit - 1]})">
    <span class="bars" aria-hidden="true">
      {#each BARS_MS as most, bar (most)}
        <span class={{ lit: bar < lit }} style:--rank={bar + 1}></span>
      {/each}
    </span>
    {t('game.ping', { ms: Math.round(ms) })}
  </p>
{/if}

<style>
  p {
    font-size: calc(0.875 * var(--reading));
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .bars {
    display: inline-flex;
    align-items: baseline;
    gap: 0.125rem;
    margin-right: 0.2rem;
  }

  .bars span {
    width: 0.1875rem;
    height: calc(var(--rank) * 0.25rem);
    background: var(--line);
  }

  .bars .lit {
    background: var(--tone);
  }
</style>
