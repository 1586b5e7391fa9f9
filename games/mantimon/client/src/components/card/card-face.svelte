<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import type { CardDefinition, CardRegistry } from '../../../../rules/cards.ts';
  import { colourOf } from '../../lib/art/palette.ts';
  import {
    describeCard,
    energyText,
    evolutionText,
    kindOf,
    nameOf,
    trainerText,
  } from '../../lib/text/card-text.ts';
  import CardPicture from './card-picture.svelte';
  import CreatureText from './creature-text.svelte';
  import EnergyPip from './energy-pip.svelte';

  interface Props {
    card: CardDefinition;
    cards: CardRegistry;
    t: Translate;
    /** `mini` (to 90 px wide) has a name and a picture, `small` (to 200 px) adds attacks, `full` has it all. */
    size?: 'mini' | 'small' | 'full';
  }

  const { card, cards, t, size = 'full' }: Props = $props();
  const name = $derived(nameOf(card.name, t));
  const description = $derived(describeCard(card, cards, t));
</script>

<!-- Spans throughout, so that a card may stand inside a button. -->
<span
  class="card-face {size}"
  style:--tint={colourOf(card)}
  style:--letters={name.length}
  style:--wordiness={description.length}
  role="img"
  aria-label={description}
>
  <span class={['frame', { prized: card.type === 'creature' && card.points > 1 }]}>
    <span class="head">
      <b class="title">{name}</b>
      {#if card.type === 'creature' && size !== 'mini'}
        <b class="hp">
          {#if size === 'full'}<small>{t('cards.hp')}</small>{/if}{card.hp}
        </b>
        <EnergyPip type={card.energyType} />
      {/if}
    </span>
    <span class="window">
      <CardPicture {card} {cards} />
      {#if card.type === 'creature' && card.points > 1}
        <b class="points">{'★'.repeat(card.points)}</b>
      {/if}
    </span>
    <span class="kind">
      <b>{kindOf(card, t)}</b>
      {#if card.type === 'creature'}
        {#if size === 'mini'}
          <EnergyPip type={card.energyType} />
        {:else if size === 'full'}
          <span>{evolutionText(card, cards, t)}</span>
        {:else if card.evolvesFrom}
          <span>← {nameOf(cards[card.evolvesFrom]?.name ?? card.evolvesFrom, t)}</span>
        {/if}
      {/if}
    </span>
    {#if size !== 'mini'}
      <span class="text">
        {#if card.type === 'creature'}
          <CreatureText {card} {t} full={size === 'full'} />
          {#if size === 'full' && card.points > 1}
            <span class="note">{t('cards.points', { count: card.points })}</span>
          {/if}
        {:else if card.type === 'trainer'}
          <span class="rule">{trainerText(card, t)}</span>
          {#if size === 'full'}<span class="note">{t(`cards.notes.${card.trainerType}`)}</span>{/if}
        {:else}
          <span class="rule">{energyText(card.energyType, t)}</span>
        {/if}
      </span>
    {/if}
  </span>
</span>

<style>
  .card-face {
    display: block;
    position: relative;
    container-type: inline-size;
    width: 100%;
    aspect-ratio: 5 / 7;
    user-select: none;
  }

  .frame {
    --ink: #171325;
    display: flex;
    position: absolute;
    inset: 0;
    flex-direction: column;
    padding: 0 3cqw 3cqw;
    overflow: hidden;
    border-radius: 6cqw;
    background: linear-gradient(150deg, #fff7, #fff0 35%) var(--tint);
    color: var(--ink);
    font: 400 5.4cqw / 1.17 var(--font-text);
    letter-spacing: 0;
    text-align: start;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
  }

  .prized {
    background:
      repeating-linear-gradient(125deg, #fff0 0, #fff9 12%, #ffe27a99 18%, #fff0 30%), var(--tint);
  }

  .head {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.2em;
    height: 1.75em;
    font-size: 8cqw;
  }

  /* A long name is set smaller, to fit the room that the head has for it. */
  .title {
    flex: 1;
    overflow: hidden;
    font-size: min(1em, var(--room, 170cqw) / var(--letters));
    font-weight: 800;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .title:not(:last-child) {
    --room: 102cqw;
  }

  .hp small {
    margin-right: 0.1em;
    font-size: 0.55em;
  }

  .window {
    position: relative;
    flex: 1 1 0;
    min-height: 30cqw;
    overflow: hidden;
    border-radius: 3cqw 3cqw 0 0;
    background: var(--ink);
  }

  .points {
    position: absolute;
    top: 0;
    right: 0;
    padding: 0.1em 0.3em;
    border-radius: 0 0 0 3cqw;
    background: var(--ink);
    color: #ffe27a;
    font-size: min(1em, 9cqw);
    line-height: 1;
  }

  .kind {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
    padding: 0.2em 3cqw;
    background: var(--ink);
    color: var(--tint);
    font-size: 0.9em;
    white-space: nowrap;
  }

  .kind span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .text {
    display: flex;
    box-sizing: border-box;
    flex: none;
    flex-direction: column;
    min-height: 48cqw;
    padding: 2cqw 3cqw;
    border-radius: 0 0 3.5cqw 3.5cqw;
    background: color-mix(in srgb, var(--tint) 14%, var(--ink));
    color: #fff;
  }

  .full .text {
    font-size: clamp(3.6cqw, 2000cqw / var(--wordiness), 1em);
  }

  .rule {
    margin-block: auto;
    font-size: 1.15em;
    text-align: center;
  }

  .note {
    margin-top: 0.2em;
    color: var(--tint);
    font-size: 0.8em;
    text-align: center;
  }

  .small .frame {
    font-size: 7.6cqw;
  }

  .small .head {
    height: 1.6em;
    font-size: 10.5cqw;
  }

  .small .text {
    min-height: 36cqw;
  }

  .small .rule {
    font-size: 1em;
  }

  .mini .frame,
  .mini .head {
    font-size: 15cqw;
  }

  .mini .head {
    height: 1.5em;
    text-align: center;
  }

  .mini .kind {
    border-radius: 0 0 3.5cqw 3.5cqw;
  }

  @media (forced-colors: active) {
    .frame {
      forced-color-adjust: none;
    }
  }
</style>
