<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import { after } from '../../components/after.ts';
  import { tRefusal } from '../../locales/translate.svelte.ts';
  import './notice.css';

  const SHOWN_MS = 6000;

  const { refusal }: { refusal: Refusal | undefined } = $props();
  let shown = $derived(refusal);

  $effect(() => shown && after(SHOWN_MS, () => (shown = undefined)));
</script>

{#if shown}
  <p class="room-notice" role="alert" style:--tone="var(--danger)">{tRefusal(shown)}</p>
{/if}
