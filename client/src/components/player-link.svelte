<script lang="ts">
  import { followLink } from '../routing/follow-link.ts';
  import { addressOf, type Route } from '../routing/route.ts';
  import { getShell } from '../shell.ts';

  const { username, label = username }: { username: string; label?: string } = $props();
  const { router } = getShell();
  const to: Route = $derived({ screen: 'profile', username });
</script>

<a
  href={addressOf(to)}
  onclick={followLink(() => {
    router.go(to);
  })}
>
  <bdi>{label}</bdi>
</a>

<style>
  a {
    color: inherit;
    text-decoration-color: var(--accent);
    text-underline-offset: 0.25em;
    transition: color var(--hover);
  }

  a:hover {
    color: var(--accent);
  }
</style>
