<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import type { CampaignStage } from '../../../../rules/content/campaign.ts';
  import { SHIPPED_CARDS } from '../../../../rules/content/shipped.ts';
  import { ENERGY_COLOURS } from '../../lib/art/palette.ts';
  import { energyName } from '../../lib/text/card-text.ts';
  import EnergyPip from '../card/energy-pip.svelte';
  import DeckCover from './deck-cover.svelte';

  interface Props {
    stage: CampaignStage;
    standing: 'locked' | 'open' | 'beaten';
    /** Why it cannot be played just now, though it is not locked. */
    obstacle: string | undefined;
    t: Translate;
    onplay: () => void;
  }

  const { stage, standing, obstacle, t, onplay }: Props = $props();
  const id = $props.id();
  const action = $derived.by(() => {
    if (standing === 'beaten') return t('campaign.again');
    return t(stage.id === 'lesson' ? 'campaign.learn' : 'campaign.challenge');
  });
</script>

<article class={standing} style:--tint={ENERGY_COLOURS[stage.energy]} aria-labelledby={id}>
  <span class="portrait"><DeckCover counts={stage.recipe.cards} cards={SHIPPED_CARDS} /></span>
  <div class="words">
    <h2 {id}>{t(`campaign.stages.${stage.id}.title`)}</h2>
    <p class="facts">
      <EnergyPip type={stage.energy} />
      {energyName(stage.energy, t)} · {t(`campaign.levels.${stage.level}`)}
    </p>
    <p class="muted">{t(`campaign.stages.${stage.id}.blurb`)}</p>
    <div class="deck-row">
      {#if standing !== 'locked'}
        <button
          type="button"
          class={['deck-button', { main: standing === 'open' }]}
          aria-describedby={id}
          aria-disabled={obstacle !== undefined}
          onclick={() => {
            if (obstacle === undefined) onplay();
          }}
        >
          {action}
        </button>
      {/if}
      <b class="standing">{t(`campaign.${standing}`)}</b>
    </div>
    {#if obstacle !== undefined && standing === 'open'}<p class="deck-failure">{obstacle}</p>{/if}
  </div>
</article>

<style>
  article {
    --cover-size: min(6.5rem, 22vw);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.75rem 1rem;
    height: 100%;
    padding: min(1rem, 3vw);
    border: 0.125rem solid color-mix(in srgb, var(--tint) 45%, var(--panel));
    border-radius: 1rem;
    background: linear-gradient(
      110deg,
      color-mix(in srgb, var(--tint) 16%, var(--panel)),
      var(--panel) 55%
    );
  }

  .open {
    border-color: var(--tint);
    box-shadow: 0 0 2rem -0.5rem var(--tint);
  }

  .locked {
    border: 0.125rem dashed var(--line);
    background: var(--panel);
  }

  .locked .portrait {
    filter: saturate(0.45) brightness(0.6);
  }

  .words {
    display: grid;
    flex: 1 1 11rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    min-width: 0;
  }

  h2 {
    color: var(--tint);
    font-size: max(var(--least-text), 0.8125rem);
  }

  .facts,
  .standing {
    font-size: 0.875rem;
  }

  .standing {
    color: var(--muted);
  }

  .beaten .standing {
    color: var(--secondary);
  }

  .beaten .standing::before {
    content: '★ ' / '';
  }
</style>
