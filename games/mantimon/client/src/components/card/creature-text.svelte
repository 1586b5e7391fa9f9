<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import type { CreatureCard } from '../../../../rules/cards.ts';
  import { abilityText, damageLabel, effectText, nameOf } from '../../lib/text/card-text.ts';
  import EnergyPip from './energy-pip.svelte';

  interface Props {
    card: CreatureCard;
    t: Translate;
    /** Whether effects are spelt out, and the foot of the card shown. */
    full: boolean;
  }

  const { card, t, full }: Props = $props();
</script>

<span class="moves">
  {#each card.abilities as ability, index (index)}
    <span class="move">
      <span class="line ability">
        <span>{full ? t('cards.ability') : '★'}</span>
        <b class="name">{nameOf(ability.name, t)}</b>
      </span>
      {#if full}{abilityText(ability, t)}{/if}
    </span>
  {/each}
  {#each card.attacks as attack, index (index)}
    <span class="move">
      <span class="line">
        <span class="pips">
          {#each attack.cost as type, place (place)}<EnergyPip {type} />{/each}
        </span>
        <b class="name">{nameOf(attack.name, t)}</b>
        <b class="damage">{damageLabel(attack)}</b>
      </span>
      {#if full}{effectText(attack.effects, t)}{/if}
    </span>
  {/each}
</span>
{#if full}
  <span class="foot">
    {#each ['weakness', 'resistance'] as const as matchup (matchup)}
      {const type = $derived(card[matchup])}
      {#if type}<span class="pips">{t(`cards.${matchup}`)}&nbsp;<EnergyPip {type} /></span>{/if}
    {/each}
    <span class="pips">
      {t('cards.retreat')}&nbsp;<b>{card.retreatCost}</b>&nbsp;<EnergyPip type="colourless" />
    </span>
  </span>
{/if}

<style>
  .moves {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    gap: 0.3em;
  }

  .line,
  .pips,
  .foot {
    display: flex;
    align-items: center;
  }

  .line {
    gap: 0.3em;
    font-size: 1.12em;
  }

  .pips {
    --pip-size: min(1.15em, 7.4cqw);
  }

  .ability {
    color: #ffe27a;
  }

  .name {
    flex: 1;
    line-height: 1;
    overflow-wrap: anywhere;
  }

  .damage {
    font-size: 1.2em;
  }

  .foot {
    justify-content: space-between;
    margin-top: 0.3em;
    padding-top: 0.3em;
    border-top: 1px solid #fff4;
    font-size: 0.85em;
  }
</style>
