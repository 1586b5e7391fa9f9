<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import './button.css';
  import type { Tone } from './tone.ts';

  interface Props extends HTMLButtonAttributes {
    tone?: Tone;
    /** Filled, for the one thing that most people came to do. */
    solid?: boolean;
    children: Snippet;
  }

  const { tone = 'primary', solid = false, children, ...rest }: Props = $props();
</script>

<button type="button" {...rest} class={['button', { solid }]} style:--tone="var(--{tone})">
  {@render children()}
</button>
