<script lang="ts">
  import type { Snippet } from 'svelte';
  import { addressOf, type Route } from '../../src/routing/route.ts';
  import { getDashboard } from '../dashboard-context.ts';

  /** A screen of the players' client, which is on another port. */
  const { to, children }: { to: Route; children: Snippet } = $props();
  const { server } = getDashboard();
</script>

{#if server.value}
  <a
    class="button"
    style:--tone="var(--accent)"
    href={server.value.publicUrl.replace(/\/$/, '') + addressOf(to)}
    target="_blank"
    rel="noreferrer"
  >
    {@render children()}
  </a>
{/if}
