<script lang="ts">
  import { untrack } from 'svelte';
  import type { PageProps } from '#shared/bridge/game-page';
  import { CALLS } from '../../../../rules/calls.ts';
  import { LESSON_DECK, STAGES, type CampaignStage } from '../../../../rules/content/campaign.ts';
  import { deckFrom } from '../../../../rules/content/starter-decks.ts';
  import { deckProblems, deckShape } from '../../../../rules/deck.ts';
  import { ask, type Answer } from '../../lib/decks/ask.ts';
  import { Collection } from '../../lib/decks/collection.svelte.ts';
  import { rulesOf } from '../../lib/decks/deck-edits.ts';
  import EnergyPip from '../card/energy-pip.svelte';
  import '../decks/controls.css';
  import DeckSelect from '../decks/deck-select.svelte';
  import StageCard from '../decks/stage-card.svelte';

  const RULES = rulesOf('default');

  const { desk }: PageProps = $props();
  const collection = new Collection(() => desk);
  const t = $derived(desk.t);

  let progress = $state.raw<Answer<{ beaten: string[] }>>();
  const beaten = $derived(progress && 'value' in progress ? progress.value.beaten : undefined);
  const next = $derived(beaten && STAGES.find(({ id }) => !beaten.includes(id)));
  const won = $derived(STAGES.filter(({ id }) => beaten?.includes(id)));
  const illegal = $derived.by(() => {
    const deck = deckShape.safeParse(desk.loadout?.request).data;
    return deck !== undefined && deckProblems(deck, RULES, collection.cards).length > 0;
  });

  async function load(): Promise<void> {
    progress = undefined;
    progress = await ask(desk, 'campaign', CALLS.campaign.answer);
  }

  $effect(() => {
    if (desk.online) untrack(() => void load());
  });

  function standingOf(stage: CampaignStage): 'locked' | 'open' | 'beaten' {
    if (won.includes(stage)) return 'beaten';
    return stage === next ? 'open' : 'locked';
  }

  /** Seconds. A beginner has the coach to read. */
  const LESSON_TIMERS = { turn: 600, choice: 600 };

  function play({ id, level }: CampaignStage): void {
    const loadout =
      id === 'lesson' ? deckFrom(LESSON_DECK, RULES, collection.cards) : desk.loadout?.request;
    const timers = id === 'lesson' ? LESSON_TIMERS : {};
    desk.playBot({ level, settings: { campaign: id, timers }, loadout });
  }
</script>

<div class="summary">
  <div class="progress">
    <p>{t(won.length === STAGES.length ? 'campaign.complete' : 'campaign.intro')}</p>
    <div class="badges" aria-hidden="true">
      {#each STAGES.slice(1, -1) as stage (stage.id)}
        <span class={{ won: won.includes(stage) }}><EnergyPip type={stage.energy} /></span>
      {/each}
    </div>
    {#if !desk.online}
      <div class="deck-row">
        <p class="deck-failure">{t('campaign.offline')}</p>
        <button type="button" class="deck-button" onclick={() => desk.askForName()}>
          {t('campaign.giveName')}
        </button>
      </div>
    {:else if progress && 'failure' in progress}
      <div class="deck-row">
        <p class="deck-failure" role="alert">{progress.failure}</p>
        <button type="button" class="deck-button" onclick={load}>{t('decks.retry')}</button>
      </div>
    {:else}
      <p class="muted" role="status">
        {beaten
          ? t('campaign.progress', { won: won.length, total: STAGES.length })
          : t('campaign.loading')}
      </p>
    {/if}
  </div>
  <DeckSelect {desk} {collection} rules={RULES} />
</div>

<ol>
  {#each STAGES as stage (stage.id)}
    <li>
      <StageCard
        {stage}
        standing={standingOf(stage)}
        obstacle={illegal && stage.id !== 'lesson' ? t('campaign.illegalDeck') : undefined}
        {t}
        onplay={() => play(stage)}
      />
    </li>
  {/each}
</ol>

<style>
  .summary,
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 1rem;
  }

  .progress {
    display: grid;
    align-content: start;
    gap: 0.5rem;
  }

  .badges {
    --pip-size: 1.9rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .badges span {
    display: flex;
    border-radius: 50%;
  }

  .badges :not(.won) {
    opacity: 0.25;
  }

  .won {
    box-shadow:
      0 0 0 0.125rem var(--secondary),
      0 0 1rem var(--secondary);
  }

  ol {
    margin: 1.25rem 0 0;
    padding: 0;
    list-style: none;
  }

  li:is(:first-child, :last-child) {
    grid-column: 1 / -1;
  }
</style>
