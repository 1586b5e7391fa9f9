<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import type { CardRegistry } from '../../../../rules/cards.ts';
  import type { Deck } from '../../../../rules/deck.ts';
  import type { RulesConfig } from '../../../../rules/rules-config.ts';
  import {
    formatDeckList,
    parseDeckList,
    type DeckList,
    type ListFault,
  } from '../../lib/decks/deck-list.ts';
  import { nameOf } from '../../lib/text/card-text.ts';
  import DeckDialog from './deck-dialog.svelte';

  interface Props {
    deck: Deck;
    cards: CardRegistry;
    rules: RulesConfig;
    t: Translate;
    onload: (list: DeckList) => void;
    onclose: () => void;
  }

  const MAX_FAULTS_SHOWN = 8;

  const { deck, cards, rules, t, onload, onclose }: Props = $props();
  const id = $props.id();

  let field = $state<HTMLTextAreaElement>();
  let text = $derived(formatDeckList(deck, cards, rules));
  let faults = $state.raw<ListFault[]>([]);
  let news = $state('');

  function load(): void {
    const read = parseDeckList(text, cards, rules, ({ name }) => nameOf(name, t));
    news = '';
    if ('deck' in read) onload(read);
    else faults = read.faults;
  }

  async function copy(): Promise<void> {
    field?.select();
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Over plain HTTP there is no other way.
      copied = document.execCommand('copy');
    }
    news = t(copied ? 'decks.list.copied' : 'decks.list.notCopied');
  }
</script>

<DeckDialog title={t('decks.list.title')} {onclose}>
  <div class="deck-field">
    <label for={id}>{t('decks.list.label')}</label>
    <textarea
      {id}
      rows="12"
      spellcheck="false"
      autocapitalize="off"
      aria-invalid={faults.length > 0}
      bind:this={field}
      bind:value={text}></textarea>
  </div>
  {#if faults.length > 0}
    <div class="deck-failure" role="alert">
      {#each faults.slice(0, MAX_FAULTS_SHOWN) as { code, ...details }, index (index)}
        <p>{t(`decks.list.faults.${code}`, details)}</p>
      {/each}
      {#if faults.length > MAX_FAULTS_SHOWN}
        <p>{t('decks.list.moreFaults', { count: faults.length - MAX_FAULTS_SHOWN })}</p>
      {/if}
    </div>
  {/if}
  <div class="deck-row">
    <button type="button" class="deck-button main" onclick={load}>{t('decks.list.load')}</button>
    <button type="button" class="deck-button" onclick={copy}>{t('decks.list.copy')}</button>
    <button type="button" class="deck-button" onclick={onclose}>{t('decks.close')}</button>
    <p role="status">{news}</p>
  </div>
</DeckDialog>

<style>
  textarea {
    resize: vertical;
  }
</style>
