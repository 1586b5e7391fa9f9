<script lang="ts">
  import type { Action } from '../../../../rules/actions.ts';
  import { creatureAt, definitionOf, retreatCostOf } from '../../../../rules/creatures.ts';
  import type { EnergyType } from '../../../../rules/enums.ts';
  import { playerAt } from '../../../../rules/state.ts';
  import { moveWith, needsTarget } from '../../lib/table/moves.ts';
  import { nameOf } from '../../lib/text/card-text.ts';
  import type { Table } from '../../state/table.svelte.ts';
  import EnergyPip from '../card/energy-pip.svelte';

  interface Offer {
    action: Action;
    label: string;
    cost?: readonly EnergyType[];
    damage?: number;
  }

  const { table }: { table: Table } = $props();
  const { t, mode, held, inspected: slot } = $derived(table);
  const player = $derived(playerAt(mode.state, mode.near));
  const creature = $derived(creatureAt(player, slot));
  const inQuestion = $derived(held?.card ?? (slot > 0 ? creature?.card : undefined));

  const offers = $derived.by((): Offer[] => {
    if (held) {
      const card = table.card(held.card);
      const label = t(card.type === 'creature' ? 'table.toBench' : 'table.play');
      return needsTarget(card) ? [] : [{ action: moveWith(card, 0), label }];
    }
    if (!creature || !player.active) return [];
    const { attacks, abilities } = definitionOf(mode.state.cards, creature);
    const powers = abilities.flatMap(({ name, effects }, ability): Offer[] =>
      effects.length > 0
        ? [
            {
              action: { type: 'useAbility', slot, ability },
              label: t('table.ability', { name: nameOf(name, t) }),
            },
          ]
        : [],
    );
    if (slot > 0) {
      const cost = Array<EnergyType>(retreatCostOf(mode.state, player.active)).fill('colourless');
      return [...powers, { action: { type: 'retreat', slot }, label: t('table.retreat'), cost }];
    }
    return [
      ...powers,
      ...attacks.map(({ name, cost, damage }, attack): Offer => ({
        action: { type: 'attack', attack },
        label: nameOf(name, t),
        cost,
        damage,
      })),
    ];
  });

  const prompt = $derived.by(() => {
    const { result, choices, current, phase } = mode.state;
    if (result) return t(`table.ending.${result.ending}`);
    if (mode.choice) return t('table.prompt.choose');
    if (held && table.canPlay(held.card)) {
      const key = needsTarget(table.card(held.card)) ? 'target' : 'play';
      return t(`table.prompt.${key}`, { card: table.cardName(held.card) });
    }
    if (mode.legal.length > 0)
      return t(mode.legal.length > 1 ? 'table.prompt.yours' : 'table.prompt.done');
    const chooser = choices.find(({ seat }) => seat !== mode.seat)?.seat;
    if (chooser !== undefined)
      return t('table.prompt.choosing', { name: table.playerName(chooser) });
    return phase === 'setup' ? '' : t('table.turnOfPlayer', { name: table.playerName(current) });
  });
</script>

<p class={['prompt', { refused: table.notice }]} role="status">{table.notice || prompt}</p>
{#if mode.seat !== undefined}
  <div class="moves" role="group" aria-label={t('table.moves')} data-part="moves">
    {#each offers as { action, label, cost = [], damage } (JSON.stringify(action))}
      {const lit = $derived(table.allows(action))}
      <button
        class={['move', { lit }]}
        data-move={action.type}
        onclick={() => {
          table.attempt(action);
        }}
      >
        {#if action.type === 'attack'}<span class="visually-hidden">{t('table.attack')}</span>{/if}
        <span class="label">{label}</span>
        <span class="cost">
          {#each cost as type, index (index)}<span><EnergyPip {type} /></span>{/each}
        </span>
        {#if damage}<b>{damage}</b>{/if}
        {#if !lit}<span class="visually-hidden">{t('table.unavailable')}</span>{/if}
      </button>
    {/each}
    {#if inQuestion}
      <button
        class="move plain"
        onclick={() => {
          table.zoom(inQuestion);
        }}
      >
        {t('table.zoom')}
      </button>
      <button
        class="move plain"
        onclick={() => {
          table.putDown();
        }}
      >
        {t('table.back')}
      </button>
    {:else}
      <button
        class={['button', { solid: mode.legal.length === 1 }]}
        disabled={mode.legal.length === 0}
        onclick={() => {
          table.attempt({ type: 'pass' });
        }}
      >
        {t('table.endTurn')}
      </button>
    {/if}
  </div>
{/if}

<style>
  .prompt {
    display: grid;
    place-items: center;
    min-height: 1.25rem;
    margin-bottom: -0.25rem;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--background) 80%, transparent);
    font-size: max(var(--least-text), calc(0.8125 * var(--reading)));
    text-align: center;
  }

  .refused {
    color: var(--danger);
    font-weight: 700;
  }

  .moves {
    display: flex;
    gap: 0.25rem;
    min-height: 2.75rem;
  }

  .moves .button {
    --tone: var(--secondary);
    flex: 0 1 5.75rem;
    margin-inline-start: auto;
    padding-inline: 0.25rem;
  }

  .move {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0 0.375rem;
    min-width: 0;
    padding: 0.125rem 0.375rem;
    border: 0.125rem dashed var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--muted);
    font-size: max(var(--least-text), calc(0.8125 * var(--reading)));
    cursor: pointer;
    transition: box-shadow var(--hover);
  }

  .plain,
  .lit {
    border-style: solid;
    color: var(--text);
  }

  .lit {
    border-color: var(--primary);
    background: color-mix(in srgb, var(--primary) 14%, var(--background));
    font-weight: 700;
  }

  .lit:hover {
    box-shadow: 0 0 1rem color-mix(in srgb, var(--primary) 70%, transparent);
  }

  .label {
    flex: 1 0 100%;
  }

  .cost,
  .cost span {
    display: flex;
    gap: 0.125rem;
  }

  .cost span {
    --pip-size: 1em;
    width: 1em;
    height: 1em;
    font-size: 1rem;
  }

  b {
    font: max(var(--least-text), 0.75rem) var(--font-arcade);
  }

  @container (min-aspect-ratio: 5 / 4) and (min-width: 38rem) {
    .prompt {
      flex: none;
      min-height: 2.75rem;
      font-size: calc(0.9375 * var(--reading));
    }

    .moves {
      flex: none;
      flex-direction: column;
      justify-content: end;
      gap: 0.375rem;
      min-height: min(12rem, 40cqh);
    }

    .move,
    .moves .button {
      flex: none;
      min-height: min(2.625rem, 10cqh);
      margin: 0;
      padding-inline: 0.625rem;
    }

    .move {
      font-size: calc(0.9375 * var(--reading));
    }

    .label {
      flex: 1 1 auto;
      text-align: start;
    }
  }
</style>
