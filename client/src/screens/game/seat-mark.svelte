<script lang="ts">
  import { markOf, type Shape } from '#shared/bridge/pieces';

  /** A circle, a square, a triangle and a diamond, so that seats differ by more than colour. */
  const PATHS: Partial<Record<Shape, string>> = {
    circle: 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1z',
    square: 'M2 2h12v12H2z',
    triangle: 'M8 1l7.5 13.5H.5z',
    diamond: 'M8 0l8 8-8 8-8-8z',
  };

  const { seat }: { seat: number } = $props();
</script>

<svg viewBox="0 0 16 16" aria-hidden="true" style:color="var(--seat-{seat})">
  <path d={PATHS[markOf(seat)]} />
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: currentColor;
    filter: drop-shadow(0 0 0.25em color-mix(in srgb, currentColor 60%, transparent));
  }
</style>
