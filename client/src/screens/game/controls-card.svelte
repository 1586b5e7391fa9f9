<script lang="ts">
  import type { ActionDefinition, PadControl } from '#shared/bridge/action-definition';
  import type { Translate } from '#shared/bridge/funday-bridge';
  import { t } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';
  import SeatMark from './seat-mark.svelte';

  /** As most gamepads for computers print them. */
  const PAD_LABELS: Record<PadControl, string> = {
    up: '↑',
    down: '↓',
    left: '←',
    right: '→',
    south: 'A',
    east: 'B',
    west: 'X',
    north: 'Y',
    leftBumper: 'LB',
    rightBumper: 'RB',
  };

  interface Props {
    actions: readonly ActionDefinition[];
    seat: number;
    /** Into the game's own bundle. */
    translate: Translate;
    prominent: boolean;
  }

  const { actions, seat, translate, prominent }: Props = $props();
  const { devices } = getShell();
  const swipes = $derived(actions.some(({ touch }) => touch.swipe));
</script>

<section
  class={[devices.inUse, { prominent }]}
  aria-label={t('game.controls')}
  style:--tone="var(--seat-{seat})"
>
  <header>
    {#if devices.inUse !== 'touch'}<span>{t('game.controls')}</span>{/if}
    <span class="seat" aria-hidden="true">{t('game.youAre')} <SeatMark {seat} /></span>
  </header>
  {#if devices.inUse === 'touch'}
    <p>{t(swipes ? 'controls.swipeHint' : 'controls.touchHint')}</p>
  {:else}
    <dl>
      {#each actions as { id, keys, pad } (id)}
        <div>
          <dt>{translate(`actions.${id}`)}</dt>
          <dd>
            {#if devices.inUse === 'gamepad'}
              {#each pad as control (control)}<kbd>{PAD_LABELS[control]}</kbd>{/each}
            {:else}
              {#each keys as key (key)}<kbd>{devices.keyLabel(key)}</kbd>{/each}
            {/if}
          </dd>
        </div>
      {/each}
    </dl>
    {#if devices.inUse === 'gamepad'}<p>{t('controls.padHint')}</p>{/if}
  {/if}
</section>

<style>
  section {
    width: 100%;
    padding: 0.75rem 0.9rem;
    border: var(--hud-border);
    border-radius: var(--radius);
    color: var(--muted);
    transition: 600ms;
    transition-property: color, border-color, background-color, box-shadow;
  }

  .prominent {
    border-color: var(--tone);
    background: var(--hud-background);
    box-shadow: 0 0 1.25rem color-mix(in srgb, var(--tone) 25%, transparent);
    color: var(--text);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem 1rem;
    margin-bottom: 0.7rem;
    font: max(var(--least-text), 0.6875rem) / 1 var(--font-arcade);
    text-transform: uppercase;
  }

  .seat {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    color: var(--tone);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5 * var(--reading), 100%), 1fr));
    gap: calc(0.4rem - var(--outgrown) / 3) 1.25rem;
    margin: 0;
  }

  dl div {
    display: flex;
    flex-direction: row-reverse;
    align-items: center;
    justify-content: start;
    gap: 0.5rem;
    font-size: calc(0.875 * var(--reading));
  }

  dt {
    flex: 1;
    line-height: 1.1;
  }

  dd {
    display: flex;
    gap: 0.25rem;
    margin: 0;
  }

  p {
    margin-top: 0.4rem;
    font-size: max(var(--least-text), calc(0.8125 * var(--reading)));
    line-height: 1.2;
  }

  /* In a narrow window the field needs the room more, so the keys keep to two columns. */
  @container game (max-width: 36rem) {
    section {
      --reading: 1rem;
      --outgrown: 0px;
    }
  }

  .gamepad dd kbd {
    border-radius: 1em;
  }

  .touch {
    padding: 0.5rem 0.6rem;
  }

  .touch header {
    margin: 0;
  }
</style>
