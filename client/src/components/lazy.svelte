<script lang="ts" generics="Loaded">
  import type { Snippet } from 'svelte';
  import LoadFailure from './load-failure.svelte';
  import LoadingState from './loading-state.svelte';

  const {
    module,
    children,
  }: { module: Promise<{ default: Loaded }>; children: Snippet<[Loaded]> } = $props();
</script>

{#await Promise.all([module, import('../locales/other-screens.ts')])}
  <main class="pending"><LoadingState /></main>
{:then [loaded]}
  {@render children(loaded.default)}
{:catch}
  <main><LoadFailure /></main>
{/await}

<style>
  main {
    display: grid;
    align-content: center;
    min-height: 100dvh;
    padding: 1rem;
  }

  /* Most screens arrive before anyone could read this, so it holds back at first. */
  .pending {
    animation: appear 200ms 300ms backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
