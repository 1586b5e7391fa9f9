<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import { tRefusal } from '../../locales/translate.svelte.ts';
  import './notice.css';

  const SHOWN_MS = 6000;

  const { refusal }: { refusal: Refusal | undefined } = $props();
  let shown = $derived(refusal);

  $effect(() => {
    if (!shown) return;
    const timer = setTimeout(() => (shown = undefined), SHOWN_MS);
    return () => {
      clearTimeout(timer);
    };
  });
</script>

{#if shown}
  <p class="room-notice" role="alert" style:--tone="var(--danger)">{tRefusal(shown)}</p>
{/if}
