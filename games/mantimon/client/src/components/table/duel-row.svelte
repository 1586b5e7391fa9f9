<script lang="ts">
  import { opponentOf, playerAt, SEATS, type CardInstance } from '../../../../rules/state.ts';
  import type { EventPlayback } from '../../state/event-playback.svelte.ts';
  import type { Table } from '../../state/table.svelte.ts';
  import CardBack from '../card/card-back.svelte';
  import CardFace from '../card/card-face.svelte';
  import CreatureSpot from './creature-spot.svelte';

  const { table, playback }: { table: Table; playback: EventPlayback } = $props();
  const { t, mode } = $derived(table);
  const { turn, stadium, rules, cards } = $derived(mode.state);
  const limit = $derived(rules.winConditions.turnLimit);

  /** By seat. A creature that is knocked out stays in its spot until it has been seen to fall. */
  const lastActive: (CardInstance | null)[] = [];
  const actives = $derived(
    SEATS.map((seat) => {
      const last = lastActive[seat];
      if (last && playback.isFalling(last)) {
        const struck = playback.queue.findLastIndex(
          ({ type, creature }) => type === 'damaged' && creature === last.id,
        );
        // The last blow never reached this copy, and `damageOf` takes it off until it lands.
        return {
          ...last,
          damage: struck > 0 ? last.damage + (playback.queue[struck]?.amount ?? 0) : Infinity,
        };
      }
      return (lastActive[seat] = playerAt(mode.state, seat).active);
    }),
  );
</script>

{#snippet spot(seat: number)}
  {const creature = $derived(actives[seat])}
  <div class="spot" style:--tone="var(--seat-{seat})">
    {#if creature}
      {#key creature.id}<CreatureSpot {table} {playback} {seat} slot={0} {creature} />{/key}
    {:else if playerAt(mode.state, seat).faceDown.length > 0}
      <CardBack />
    {:else}
      <div class="vacant"></div>
    {/if}
    <span class="owner" title={table.playerName(seat)} aria-hidden="true">
      {seat === mode.seat ? t('table.yours') : table.playerName(seat)}
    </span>
  </div>
{/snippet}

<div class="duel">
  <div class="pair" data-part="duel">
    {@render spot(mode.near)}
    <div class="middle">
      {#if turn > 0}
        <p>{limit === null ? t('table.turn', { turn }) : t('table.turnOf', { turn, limit })}</p>
      {/if}
      {#if stadium}
        <button
          class="piece"
          data-card={stadium.card}
          onclick={() => {
            table.zoom(stadium.card);
          }}
        >
          <span class="visually-hidden">
            {t('table.stadium', { card: table.cardName(stadium.card) })}
          </span>
          <span aria-hidden="true">
            <CardFace card={table.card(stadium.card)} {cards} {t} size="mini" />
          </span>
        </button>
      {:else}
        <span class="versus neon" aria-hidden="true">{t('table.versus')}</span>
      {/if}
    </div>
    {@render spot(opponentOf(mode.near))}
  </div>
</div>

<style>
  .duel {
    z-index: 1;
    display: grid;
    place-items: center;
    container-type: size;
  }

  .pair {
    --card: min((100cqh - 1.375rem) / 1.5, 35cqw);
    display: flex;
    align-items: start;
    gap: 2cqw;
  }

  .spot {
    display: flex;
    flex-direction: column-reverse;
    width: var(--card);
  }

  .owner {
    overflow: hidden;
    color: var(--tone);
    font-size: max(var(--least-text), 0.75rem);
    font-weight: 700;
    line-height: 1.125rem;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .middle {
    display: grid;
    align-self: center;
    justify-items: center;
    gap: 0.5rem;
    width: clamp(4.25rem, 14cqw, 12rem);
    font-size: max(var(--least-text), 0.75rem);
    text-align: center;
  }

  .middle button {
    width: calc(var(--card) / 2);
  }

  .versus {
    --tone: var(--secondary);
    font: max(var(--least-text), var(--card) / 5) var(--font-arcade);
  }
</style>
