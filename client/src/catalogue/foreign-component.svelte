<script lang="ts">
  import { untrack } from 'svelte';
  import type { Mount } from '#shared/bridge/game-entry';
  import { currentLanguage } from '../locales/translate.svelte.ts';

  const {
    mount,
    component,
    given,
  }: { mount: Mount; component: unknown; given: Record<string, unknown> } = $props();

  let mounted = $state.raw<ReturnType<Mount>>();

  function show(target: Element): () => void {
    const shown = (mounted = untrack(() => mount(component, target, given)));
    return () => shown.remove();
  }

  // The game's Svelte cannot follow ours, so all that it may read is read here.
  $effect(() => {
    currentLanguage();
    for (const prop of Object.values(given)) {
      if (typeof prop !== 'object' || prop === null) continue;
      const keys = [prop, Object.getPrototypeOf(prop)].flatMap((one) =>
        Object.getOwnPropertyNames(one ?? {}),
      );
      for (const key of keys) Reflect.get(prop, key);
    }
    untrack(() => mounted)?.update();
  });
</script>

<div {@attach show}></div>

<style>
  div {
    display: contents;
  }
</style>
