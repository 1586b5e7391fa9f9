<script lang="ts">
  import { fullHpOf } from '../../../../rules/creatures.ts';
  import type { CardInstance } from '../../../../rules/state.ts';
  import CardFace from '../card/card-face.svelte';
  import EnergyPip from '../card/energy-pip.svelte';
  import type { Table } from '../../state/table.svelte.ts';

  interface Props {
    table: Table;
    creature: CardInstance;
    damage: number;
    size: 'mini' | 'small';
  }

  const { table, creature, damage, size }: Props = $props();
  const { t, mode } = $derived(table);
  const full = $derived(fullHpOf(mode.state, creature));
  const left = $derived(Math.max(0, full - damage));
  const energy = $derived(
    creature.energy
      .map((id) => table.card(id))
      .flatMap((card) => (card.type === 'energy' ? [card.energyType] : [])),
  );
  const marks = $derived([
    ...creature.statuses.map((status) => t(`table.status.${status}`)),
    ...(creature.guard > 0 ? [t('table.guard', { amount: creature.guard })] : []),
  ]);
</script>

<span class="visually-hidden">
  {[
    table.cardName(creature.card),
    t('table.health', { left, full }),
    ...[...creature.energy, ...creature.tools].map((id) => table.cardName(id)),
    ...marks,
  ].join(', ')}
</span>
<span class="creature {size}" aria-hidden="true">
  <CardFace card={table.card(creature.card)} cards={mode.state.cards} {t} {size} />
  <span class="marks">
    {#each marks as mark (mark)}<span title={mark}>{mark}</span>{/each}
    {#each creature.tools as tool, index (index)}<span class="tool" title={table.cardName(tool)}>
        {table.cardName(tool)}
      </span>{/each}
  </span>
  <span class="energy">
    {#each energy as type, index (index)}<span><span><EnergyPip {type} /></span></span>{/each}
  </span>
  <span class={['health', { low: 3 * left <= full }]}>
    <span class="bar" style:scale="{left / full} 1"></span>
    <b>{left}<small>/{full}</small></b>
  </span>
</span>

<style>
  .creature {
    position: relative;
    display: block;
    container-type: inline-size;
  }

  .creature > span:is(.marks, .energy, .health) {
    position: absolute;
    display: flex;
    font-size: clamp(0.625rem, 11cqw, 1.5rem);
  }

  .health {
    --life: var(--primary);
    inset: auto -2% 0;
    justify-content: center;
    overflow: hidden;
    border: 0.0625rem solid var(--life);
    border-radius: 1em;
    background: var(--background);
  }

  /* Under the card, so that its attacks can be read. */
  .creature.small > span.health {
    position: relative;
    inset: auto;
    margin: -0.3em -2% 0;
  }

  /* The health takes the place of the card's last line. */
  .creature.mini :global(.kind > *) {
    visibility: hidden;
  }

  .low {
    --life: var(--danger);
  }

  .bar {
    position: absolute;
    inset: 0;
    background: color-mix(in srgb, var(--life) 38%, var(--background));
    transform-origin: left;
    transition: scale 400ms ease-out;
  }

  b {
    position: relative;
  }

  small {
    font-weight: 400;
  }

  .energy {
    inset: 16% auto 22% -0.55em;
    flex-direction: column;
  }

  .energy > span {
    flex: 0 1 1.5em;
    min-height: 0;
  }

  .energy > span > span {
    --pip-size: 1em;
    display: flex;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    box-shadow: 0 0 0 0.1em var(--background);
    font-size: 1.35em;
    animation: arrive 400ms ease-out;
  }

  .marks {
    inset: 26% 0 auto 15%;
    flex-direction: column;
    align-items: end;
    gap: 0.15em;
  }

  .marks span {
    max-width: 100%;
    padding: 0 0.4em;
    overflow: hidden;
    border-radius: 0.4em;
    background: var(--secondary);
    color: var(--background);
    font-size: max(var(--least-text), 0.85em);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .marks .tool {
    background: var(--accent);
  }

  @container (width < 3rem) {
    small {
      display: none;
    }
  }

  @keyframes arrive {
    from {
      scale: 3;
      opacity: 0;
    }
  }
</style>
