<script lang="ts">
  import type { TournamentView } from '#shared/protocol/tournaments';
  import { t } from '../../locales/translate.svelte.ts';
  import { clockText, URGENT_SECONDS } from '../../play/time-left.ts';

  const { clock }: { clock: NonNullable<TournamentView['clock']> } = $props();

  const REDRAW_MS = 250;
  let leftMs = $derived(clock.leftMs);
  const seconds = $derived(Math.max(0, Math.ceil(leftMs / 1000)));

  $effect(() => {
    if (!clock.running) return;
    const bell = performance.now() + clock.leftMs;
    const timer = setInterval(() => (leftMs = bell - performance.now()), REDRAW_MS);
    return () => clearInterval(timer);
  });
</script>

<span
  role="timer"
  aria-label={t('tournament.timeLeft')}
  class={['neon', { urgent: seconds <= URGENT_SECONDS, stopped: !clock.running }]}
>
  {clockText(seconds)}
</span>

<style>
  span {
    --tone: var(--primary);
    font-family: var(--font-arcade);
  }
  .stopped {
    --tone: var(--muted);
  }
  .urgent {
    --tone: var(--danger);
  }
</style>
