<script lang="ts">
  import { columnOf, headOf, rowOf } from '../../../rules/grid.ts';
  import { isAlive } from '../../../rules/state.ts';
  import type { SnakeView } from '../../../rules/view.ts';

  const { view, own }: { view: SnakeView; own: number } = $props();
  const { size } = $derived(view);
</script>

<svg viewBox="0 0 {size} {size}" aria-hidden="true">
  {#each view.snakes as snake, seat (seat)}
    {#if isAlive(snake)}
      <circle
        class={{ own: seat === own }}
        cx={columnOf(headOf(snake.cells), size) + 0.5}
        cy={rowOf(headOf(snake.cells), size) + 0.5}
        r={size / (seat === own ? 20 : 45)}
        style:fill="var(--seat-{seat})"
      />
    {/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    bottom: 0;
    left: 0;
    width: clamp(4.5rem, 22%, 9rem);
    border: 1px solid var(--accent);
    border-radius: 0.25rem;
    background: rgb(0 0 0 / 75%);
  }
  .own {
    stroke: var(--text);
    stroke-width: 2%;
  }
</style>
