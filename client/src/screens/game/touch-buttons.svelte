<script lang="ts">
  import type { ActionDefinition, ActionIcon } from '#shared/bridge/action-definition';
  import type { Translate } from '#shared/bridge/funday-bridge';
  import type { HeldActions } from '../../input/held-actions.ts';
  import { buttonsGesture, watchFingers } from '../../input/touch.ts';

  const THUMBS = ['left', 'right'] as const;
  const ICONS: Record<ActionIcon, string> = {
    up: 'M5 15l7-7 7 7',
    down: 'M5 9l7 7 7-7',
    left: 'M15 5l-7 7 7 7',
    right: 'M9 5l7 7-7 7',
    clockwise: 'M19 15a7.5 7.5 0 1 1 0-6M20 4v5h-5',
    anticlockwise: 'M5 15a7.5 7.5 0 1 0 0-6M4 4v5h5',
    drop: 'M12 4v11M7 10l5 5 5-5M5 20h14',
    swap: 'M4 8h15l-4-4M20 16H5l4 4',
  };

  interface Props {
    definitions: readonly ActionDefinition[];
    actions: HeldActions;
    seat: number;
    /** Into the game's own bundle. */
    translate: Translate;
    /** Each thumb's corner, for the field to keep clear of. */
    corners: (HTMLElement | null)[];
  }

  let { definitions, actions, seat, translate, corners = $bindable() }: Props = $props();

  let held = $state.raw<string[]>([]);
  const grids = $derived(
    THUMBS.map((thumb) => {
      const buttons = definitions.filter(({ touch }) => touch.thumb === thumb);
      return { thumb, buttons, columns: Math.max(0, ...buttons.map(({ touch }) => touch.column)) };
    }).filter(({ columns }) => columns > 0),
  );
  const across = $derived(grids.reduce((sum, { columns }) => sum + columns, 0));
  const gesture = buttonsGesture(
    ({ x, y }) =>
      document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-action]')?.dataset.action,
  );

  $effect(() => actions.listen(() => (held = actions.held)));
</script>

{#each grids as { thumb, buttons, columns }, index (thumb)}
  <div
    class={['thumb', thumb, { alone: grids.length === 1, wide: columns === 1 }]}
    style:--tone="var(--seat-{seat})"
    style:--across={across}
    bind:this={corners[index]}
    {@attach (corner) => watchFingers(window, corner, gesture, actions)}
  >
    {#each buttons as { id, touch } (id)}
      <button
        type="button"
        tabindex="-1"
        class={{ held: held.includes(id) }}
        data-action={id}
        aria-label={translate(`actions.${id}`)}
        style:grid-area="{touch.row} / {touch.column}"
      >
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[touch.icon]} /></svg>
      </button>
    {/each}
  </div>
{/each}

<style>
  /* Sized for thumbs, which don't grow with the font. */
  .thumb {
    --tall: min(88px, 18cqmin);
    --broad: min(var(--tall) * 1.25, (100cqw - 4 * var(--edge)) / var(--across));
    position: absolute;
    bottom: 0;
    display: grid;
    grid-auto-columns: var(--broad);
    grid-auto-rows: var(--tall);
    justify-content: center;
    padding: 0 var(--edge) calc(var(--status-height) + 2 * var(--edge));
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }

  .left {
    left: 0;
  }

  .right {
    right: 0;
  }

  .wide.alone {
    --broad: calc(var(--tall) * 2.5);
  }

  /* The buttons touch, so that a sliding thumb never falls between two. */
  button {
    padding: 3px;
    border: 0;
    background: none;
    color: var(--tone);
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    padding: calc(var(--tall) / 6);
    border: 2px solid;
    border-radius: 14px;
    background: color-mix(in srgb, var(--tone) 9%, var(--background));
    box-shadow: inset 0 -4px 0 color-mix(in srgb, var(--tone) 22%, transparent);
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .held svg {
    background: var(--tone);
    box-shadow: 0 0 20px color-mix(in srgb, var(--tone) 60%, transparent);
    stroke: var(--background);
  }

  @container game (orientation: portrait) {
    .alone {
      inset-inline: 0;
    }
  }

  @container game (orientation: landscape) {
    .thumb {
      --broad: min(var(--tall), 9cqw);
    }

    /* The ping and the way out lie under it. */
    .right {
      min-width: min(12rem, 30cqw);
    }
  }
</style>
