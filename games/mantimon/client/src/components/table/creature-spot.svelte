<script lang="ts">
  import type { CardInstance } from '../../../../rules/state.ts';
  import type { EventPlayback } from '../../state/event-playback.svelte.ts';
  import type { Table } from '../../state/table.svelte.ts';
  import CreatureCard from './creature-card.svelte';

  interface Props {
    table: Table;
    playback: EventPlayback;
    seat: number;
    slot: number;
    creature: CardInstance;
  }

  const { table, playback, seat, slot, creature }: Props = $props();
  const own = $derived(seat === table.mode.seat);
  const target = $derived(own && table.isTarget(slot));
  const hasAbility = $derived(
    own &&
      !table.held &&
      table.mode.legal.some((move) => move.type === 'useAbility' && move.slot === slot),
  );
  const shown = $derived(playback.current?.creature === creature.id ? playback.current : undefined);
</script>

<button
  class={[
    'piece',
    { lit: target || hasAbility, picked: own && slot > 0 && table.inspected === slot },
  ]}
  style:--forward={seat === table.mode.near ? 1 : -1}
  data-event={shown?.type}
  data-card={creature.card}
  data-slot={own ? slot : undefined}
  data-target={target ? '' : undefined}
  onclick={() => {
    table.pressCreature(seat, slot, creature);
  }}
>
  <span class="visually-hidden">
    {#if target}{table.t('table.playHere')}{/if}
    {#if slot === 0}{table.t('table.activeOf', { name: table.playerName(seat) })}{/if}
  </span>
  <span class="body">
    <CreatureCard
      {table}
      {creature}
      damage={playback.damageOf(creature)}
      size={slot === 0 ? 'small' : 'mini'}
    />
  </span>
  {#key shown}
    {#if shown?.type === 'damaged' || shown?.type === 'healed'}
      <span class={['figure', shown.type]} aria-hidden="true">
        {shown.type === 'healed' ? '+' : '-'}{shown.amount}
        {#if shown.affinity}<small>{table.t(`table.affinity.${shown.affinity}`)}</small>{/if}
      </span>
    {/if}
  {/key}
</button>

<style>
  button {
    width: var(--card);
    animation: land 350ms ease-out;
  }

  button[data-event] {
    z-index: 1;
  }

  .body {
    display: block;
  }

  [data-event='attacked'] .body {
    animation: lunge 600ms ease-in;
  }

  [data-event='damaged'] .body {
    animation: reel 400ms ease-out;
  }

  :is([data-event='evolved'], [data-event='usedAbility'], [data-event='statusApplied']) .body {
    animation: swell 500ms ease-out;
  }

  [data-event='knockedOut'] .body {
    animation: fall 800ms ease-in forwards;
  }

  .figure {
    position: absolute;
    top: 30%;
    left: 50%;
    display: grid;
    gap: 0.3em;
    padding: 0.3em 0.4em;
    border: 0.125rem solid;
    border-radius: var(--radius);
    background: var(--background);
    color: var(--danger);
    font: max(0.75rem, var(--card) / 5) var(--font-arcade);
    text-align: center;
    white-space: nowrap;
    translate: -50% 0;
    animation: land 250ms ease-out;
  }

  .healed {
    color: var(--primary);
  }

  small {
    color: var(--secondary);
    font-size: max(var(--least-text), 0.4em);
  }

  @keyframes land {
    from {
      scale: 1.5;
      opacity: 0;
    }
  }

  @keyframes lunge {
    55% {
      translate: calc(var(--forward) * -18%) 0;
      rotate: calc(var(--forward) * -7deg);
    }
    88% {
      translate: calc(var(--forward) * 70%) 0;
      rotate: calc(var(--forward) * 9deg);
    }
  }

  @keyframes reel {
    20% {
      translate: calc(var(--forward) * -16%) 0;
      rotate: calc(var(--forward) * -8deg);
    }
    60% {
      translate: calc(var(--forward) * 5%) 0;
    }
  }

  @keyframes swell {
    40% {
      scale: 1.18;
      filter: brightness(1.7);
    }
  }

  @keyframes fall {
    to {
      scale: 0.4;
      rotate: calc(var(--forward) * -50deg);
      opacity: 0;
    }
  }
</style>
