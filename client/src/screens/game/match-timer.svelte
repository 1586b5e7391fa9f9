<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';
  import { clockText, URGENT_SECONDS } from '../../play/time-left.ts';

  const { seconds }: { seconds: number } = $props();
</script>

<div
  class={['neon', { urgent: seconds <= URGENT_SECONDS }]}
  role="timer"
  aria-label={t('game.timeLeft')}
>
  {clockText(seconds)}
</div>

<style>
  div {
    --tone: var(--secondary);
    min-width: 6.875rem;
    padding: 0.6rem 0.5rem;
    border: var(--hud-border);
    border-radius: var(--radius);
    background: var(--hud-background);
    font: calc(1.125 * var(--reading)) / 1 var(--font-arcade);
    text-align: center;
  }

  .urgent {
    --tone: var(--danger);
    border-color: var(--danger);
  }
</style>
