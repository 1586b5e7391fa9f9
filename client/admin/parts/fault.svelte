<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import { tRefusal } from '../../src/locales/translate.svelte.ts';

  const { refusal }: { refusal: Refusal | undefined } = $props();
</script>

{#if refusal}<p class="fault" role="alert">{tRefusal(refusal)}</p>{/if}
