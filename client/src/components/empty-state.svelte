<script lang="ts">
  import type { Snippet } from 'svelte';
  import Panel from './panel.svelte';

  /** The children are the ways onward. */
  const { message, children }: { message: string; children?: Snippet } = $props();
</script>

<Panel>
  <p role="status">{message}</p>
  {#if children}<div class="actions">{@render children()}</div>{/if}
</Panel>
