<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import type { ActionDefinition } from '#shared/bridge/game-client';
  import { keyLabel } from '../../input/key-label.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import SeatMark from './seat-mark.svelte';

  interface Props {
    actions: readonly ActionDefinition[];
    seat: number;
    /** Into the game's own bundle. */
    translate: Translate;
    prominent: boolean;
  }

  const { actions, seat, translate, prominent }: Props = $props();
</script>

<section class={{ prominent }} aria-label={t('game.controls')} style:--tone="var(--seat-{seat})">
  <header>
    <span>{t('game.controls')}</span>
    <span class="seat" aria-hidden="true">{t('game.youAre')} <SeatMark {seat} /></span>
  </header>
  <dl>
    {#each actions as { id, keys } (id)}
      <div>
        <dt>{translate(`actions.${id}`)}</dt>
        <dd>
          {#each keys as key (key)}<kbd>{keyLabel(key)}</kbd>{/each}
        </dd>
      </div>
    {/each}
  </dl>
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
    font: 0.6875rem / 1 var(--font-arcade);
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
    grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
    gap: 0.4rem 1.25rem;
    margin: 0;
  }

  dl div {
    display: flex;
    flex-direction: row-reverse;
    align-items: center;
    justify-content: start;
    gap: 0.5rem;
    font-size: 0.875rem;
  }

  dt {
    flex: 1;
  }

  dd {
    display: flex;
    gap: 0.25rem;
    margin: 0;
  }
</style>
