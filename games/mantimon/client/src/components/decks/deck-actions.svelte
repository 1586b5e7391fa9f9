<script lang="ts">
  import type { GameDesk } from '#shared/bridge/game-page';
  import { withoutInvisible } from '#shared/protocol/visible-text';
  import { deckProblems } from '../../../../rules/deck.ts';
  import type { RulesConfig } from '../../../../rules/rules-config.ts';
  import type { Collection } from '../../lib/decks/collection.svelte.ts';
  import { isChosen } from '../../lib/decks/deck-choices.ts';
  import { sameDeck } from '../../lib/decks/deck-edits.ts';
  import type { Draft } from '../../lib/decks/draft.ts';
  import DeckDialog from './deck-dialog.svelte';

  interface Props {
    desk: GameDesk;
    collection: Collection;
    draft: Draft;
    rules: RulesConfig;
    /** The draft is now this saved deck, or none. */
    onstored: (id: string | undefined) => void;
    onlist: () => void;
  }

  const { desk, collection, draft, rules, onstored, onlist }: Props = $props();
  const t = $derived(desk.t);

  let busy = $state(false);
  let deleting = $state(false);
  let replacing = $state(false);
  let failure = $state<string>();

  const name = $derived(withoutInvisible(draft.name).trim() || t('decks.unnamed'));
  const loadout = $derived({ label: name, request: draft.deck });
  const legal = $derived(deckProblems(draft.deck, rules, collection.cards).length === 0);
  const inUse = $derived(isChosen(loadout, desk.loadout));
  const saved = $derived(collection.decks.find(({ id }) => id === draft.savedId));
  const upToDate = $derived(saved?.name === name && sameDeck(saved.deck, draft.deck));
  const savedInUse = $derived(
    saved !== undefined && isChosen({ label: saved.name, request: saved.deck }, desk.loadout),
  );
  const canSave = $derived(desk.online && !collection.loading && !busy && !upToDate);

  /** Asks first when the draft looks like another deck than the one that it would replace. */
  function askOrSave(): void {
    if (!canSave) return;
    if (saved && !sameDeck(saved.deck, draft.deck) && (saved.name !== name || draft.fromList))
      replacing = true;
    else void save(saved?.id);
  }

  /** With no id, as a new deck. */
  async function save(id: string | undefined): Promise<void> {
    if (busy) return;
    replacing = false;
    const sent = draft;
    const follow = id !== undefined && savedInUse && legal ? loadout : undefined;
    busy = true;
    const answer = await collection.save(id, name, sent.deck);
    busy = false;
    failure = 'failure' in answer ? answer.failure : undefined;
    if ('failure' in answer) return;
    if (follow) desk.chooseLoadout(follow);
    // Another deck may have been opened meanwhile, and must not take this one's place.
    if (draft.savedId === sent.savedId && draft.name === sent.name) onstored(answer.value.id);
  }

  async function remove(id: string): Promise<void> {
    const wasInUse = savedInUse;
    deleting = false;
    failure = await collection.remove(id);
    if (failure !== undefined) return;
    if (wasInUse) desk.chooseLoadout(undefined);
    if (draft.savedId === id) onstored(undefined);
  }

  function use(): void {
    if (legal) desk.chooseLoadout(loadout);
  }
</script>

<div class="deck-row">
  <button type="button" class="deck-button main" aria-disabled={!legal || inUse} onclick={use}>
    {t(inUse ? 'decks.inUse' : 'decks.use')}
  </button>
  <button type="button" class="deck-button" aria-disabled={!canSave} onclick={askOrSave}>
    {t(upToDate ? 'decks.saved' : 'decks.save')}
  </button>
  {#if saved}<button type="button" class="deck-button" onclick={() => save(undefined)}>
      {t('decks.saveAsNew')}
    </button>{/if}
  <button type="button" class="deck-button" onclick={onlist}>{t('decks.list.open')}</button>
  {#if saved}
    <button type="button" class="deck-button risky" onclick={() => (deleting = true)}>
      {t('decks.delete')}
    </button>
  {/if}
</div>
{#if failure}<p class="deck-failure" role="alert">{failure}</p>{/if}

{#if replacing && saved}
  <DeckDialog title={t('decks.replaceTitle')} onclose={() => (replacing = false)}>
    <p>{t('decks.replaceWarning', { name: saved.name })}</p>
    <div class="deck-row">
      <button type="button" class="deck-button main" onclick={() => save(undefined)}>
        {t('decks.saveAsNew')}
      </button>
      <button type="button" class="deck-button risky" onclick={() => save(saved.id)}>
        {t('decks.replace')}
      </button>
      <button type="button" class="deck-button" onclick={() => (replacing = false)}>
        {t('decks.cancel')}
      </button>
    </div>
  </DeckDialog>
{/if}

{#if deleting && saved}
  <DeckDialog title={t('decks.deleteTitle')} onclose={() => (deleting = false)}>
    <p>{t('decks.deleteWarning', { name: saved.name })}</p>
    <div class="deck-row">
      <button type="button" class="deck-button" onclick={() => (deleting = false)}>
        {t('decks.cancel')}
      </button>
      <button type="button" class="deck-button risky" onclick={() => remove(saved.id)}>
        {t('decks.deleteForGood')}
      </button>
    </div>
  </DeckDialog>
{/if}

<style>
  .deck-row {
    gap: 0.375rem;
    font-size: 0.875rem;
  }

  .deck-row button {
    padding-inline: 0.5rem;
  }

  .main {
    flex-grow: 1;
  }
</style>
