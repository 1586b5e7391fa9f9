<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import ErrorState from '../../src/components/error-state.svelte';
  import LoadingState from '../../src/components/loading-state.svelte';
  import type { Polled } from '../polled.svelte.ts';

  const { from, children }: { from: Polled<Value>; children: Snippet<[Value]> } = $props();
</script>

<!-- The last answer stays through a failure, and so does any dialog that was opened from it. -->
{#if from.refusal}<ErrorState refusal={from.refusal} onretry={from.refresh} />{/if}
{#if from.value !== undefined}
  {@render children(from.value)}
{:else if !from.refusal}
  <LoadingState />
{/if}
