<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAnchorAttributes } from 'svelte/elements';
  import { followLink } from '../routing/follow-link.ts';
  import { addressOf, type Route } from '../routing/route.ts';
  import { getShell } from '../shell.ts';
  import './button.css';
  import type { Tone } from './tone.ts';

  interface Props extends HTMLAnchorAttributes {
    to: Route;
    /** Takes the place of this screen in the history. */
    replace?: boolean;
    tone?: Tone;
    solid?: boolean;
    children: Snippet;
  }

  const {
    to,
    replace = false,
    tone = 'primary',
    solid = false,
    children,
    ...rest
  }: Props = $props();
  const { router } = getShell();

  const follow = followLink(() => {
    if (replace) router.replace(to);
    else router.go(to);
  });
</script>

<a
  {...rest}
  href={addressOf(to)}
  class={['button', { solid }]}
  style:--tone="var(--{tone})"
  onclick={follow}
>
  {@render children()}
</a>
