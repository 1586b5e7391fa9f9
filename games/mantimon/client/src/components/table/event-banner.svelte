<script lang="ts">
  import type { MantimonEvent } from '../../../../rules/events.ts';
  import { nameOf } from '../../lib/text/card-text.ts';
  import type { Table } from '../../state/table.svelte.ts';
  import CardFace from '../card/card-face.svelte';

  const { table, shown }: { table: Table; shown: MantimonEvent | undefined } = $props();
  const { t, mode } = $derived(table);

  function captionOf({ type, seat, name, heads }: MantimonEvent): string | undefined {
    const own = seat === mode.seat;
    const player = { name: table.playerName(seat) };
    if (type === 'turnBegan') return t(own ? 'table.yourTurn' : 'table.turnOfPlayer', player);
    if (type === 'goesFirst') return t(own ? 'table.youStart' : 'table.starts', player);
    if (type === 'flipped') return t(heads ? 'table.heads' : 'table.tails');
    if (type === 'knockedOut') return t('table.knockOut');
    return name && nameOf(name, t);
  }
</script>

<!-- The log says all of this to a screen reader. -->
{#key shown}
  {#if shown}
    {const caption = $derived(captionOf(shown))}
    {const tossed = $derived(shown.type === 'flipped' || shown.type === 'goesFirst')}
    <div class={['banner', { tossed }]} aria-hidden="true" style:--tone="var(--seat-{shown.seat})">
      {#if tossed}
        <span class={['coin', { tails: !(shown.heads ?? shown.seat === mode.near) }]}>
          <i>★</i><i>✕</i>
        </span>
      {:else if shown.type === 'playedTrainer' && shown.card}
        <div class="card">
          <CardFace card={table.card(shown.card)} cards={mode.state.cards} {t} size="full" />
        </div>
      {/if}
      {#if caption}<p class="neon">{caption}</p>{/if}
    </div>
  {/if}
{/key}

<style>
  .banner {
    position: absolute;
    z-index: 2;
    inset: 12% 0 auto;
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    perspective: 30rem;
    pointer-events: none;
  }

  p {
    width: 100%;
    padding: 0.75em;
    background: linear-gradient(90deg, transparent, var(--background) 22% 78%, transparent);
    font: clamp(0.75rem, 1.8cqw, 2rem) / 1.3 var(--font-arcade);
    text-align: center;
    animation: sweep 200ms ease-out backwards;
  }

  .tossed p {
    animation-delay: 500ms;
  }

  .card {
    width: min(14rem, 32cqh);
    animation: sweep 200ms ease-out;
  }

  .coin {
    display: grid;
    transform-style: preserve-3d;
    animation: toss 600ms ease-out;
  }

  .tails {
    transform: rotateX(180deg);
  }

  i {
    display: grid;
    grid-area: 1 / 1;
    place-items: center;
    width: 5rem;
    height: 5rem;
    border: 0.375rem double #7a5a00;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #fff3b0, #e0a800);
    color: #5c4300;
    font-size: 2.5rem;
    font-style: normal;
    backface-visibility: hidden;
  }

  i + i {
    border-color: #39434b;
    background: radial-gradient(circle at 35% 30%, #f2f6f8, #8a99a3);
    color: #252c31;
    transform: rotateX(180deg);
  }

  @keyframes sweep {
    from {
      translate: -12% 0;
      opacity: 0;
    }
  }

  @keyframes toss {
    from {
      transform: rotateX(-1260deg);
      translate: 0 120%;
    }
    55% {
      translate: 0 -30%;
      scale: 1.3;
    }
  }
</style>
