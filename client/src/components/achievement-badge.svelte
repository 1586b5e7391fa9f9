<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ART_SIZE, pixelPath } from './achievement-art.ts';
  import type { Achievement } from './known-achievements.ts';

  interface Props {
    achievement: Achievement;
    /** Still to earn. */
    locked?: boolean;
    /** A last line, such as the date. */
    children?: Snippet;
  }

  const { achievement, locked = false, children }: Props = $props();
  const { tone, rows } = $derived(achievement.art);
</script>

<div class={['badge', { locked }]} style:--tone="var(--{locked ? 'muted' : tone})">
  <svg viewBox="0 0 {ART_SIZE} {ART_SIZE}" shape-rendering="crispEdges" aria-hidden="true">
    <path d={pixelPath(rows, '#')} fill="var(--tone)" />
    <path d={pixelPath(rows, 'o')} fill="var(--text)" />
  </svg>
  <div>
    <b>{achievement.title}</b>
    <p class="muted">{achievement.goal}</p>
    {@render children?.()}
  </div>
</div>

<style>
  .badge {
    display: flex;
    align-items: start;
    gap: 0.875rem;
    text-align: start;
    overflow-wrap: anywhere;
  }

  svg {
    flex: none;
    width: 3.5rem;
    height: 3.5rem;
    padding: 0.5rem;
    border: 0.125rem solid var(--tone);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 12%, var(--background));
    box-shadow: 0 0 1rem color-mix(in srgb, var(--tone) 40%, transparent);
  }

  .locked svg {
    border-style: dashed;
    box-shadow: none;
    opacity: 0.4;
  }

  b {
    color: var(--tone);
  }

  p {
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>
