<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import { EMOTES, type EmoteId } from '#shared/protocol/emotes';
  import { LIMITS } from '#shared/protocol/limits';
  import { after } from '../components/after.ts';
  import Button from '../components/button.svelte';
  import '../lobby/rows.css';
  import { t, tRefusal } from '../locales/translate.svelte.ts';
  import type { ChatFeed } from './chat-feed.ts';
  import { charactersLeft, restoreDraft } from './draft.ts';
  import PopMenu from './pop-menu.svelte';

  interface Props {
    feed: ChatFeed;
    emotesOnly: boolean;
    compact: boolean;
    /** A line was sent, or the emotes were closed. */
    ondone: () => void;
  }

  const { feed, emotesOnly, compact, ondone }: Props = $props();
  const id = $props.id();
  const COUNT_DOWN_FROM = 40;
  const REFUSAL_SHOWN_MS = 4000;

  let draft = $state('');
  let refusal = $state.raw<Refusal>();
  let emotesAnchor = $state.raw<HTMLElement>();
  /** The line that a refusal would be about. */
  let lastSent: string | undefined;
  const left = $derived(charactersLeft(draft));
  const problem = $derived.by(() => {
    if (left < 0) return t('errors.chat_length', { max: LIMITS.chatMax });
    return refusal && tRefusal(refusal);
  });

  $effect(() =>
    feed.onRefusal((reason) => {
      refusal = reason;
      draft = restoreDraft(lastSent, draft);
      lastSent = undefined;
    }),
  );
  $effect(() => refusal && after(REFUSAL_SHOWN_MS, () => (refusal = undefined)));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (left < 0) return;
    const text = draft.trim();
    draft = '';
    if (text !== '') {
      refusal = undefined;
      lastSent = text;
      feed.say(text);
    }
    ondone();
  }

  function emote(emoteId: EmoteId): void {
    refusal = undefined;
    lastSent = undefined;
    feed.emote(emoteId);
  }

  function closeEmotes(): void {
    emotesAnchor = undefined;
    ondone();
  }
</script>

<form {onsubmit}>
  <div class="field-row">
    {#if !emotesOnly}
      <input
        aria-label={t('chat.message')}
        placeholder={t(compact ? 'chat.pressEnter' : 'chat.placeholder')}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        aria-describedby={id}
        aria-invalid={left < 0}
        bind:value={draft}
      />
      {#if left <= COUNT_DOWN_FROM}<span class={['left', { over: left < 0 }]}>{left}</span>{/if}
    {/if}
    <Button
      tone="secondary"
      aria-haspopup="dialog"
      onclick={({ currentTarget }) => (emotesAnchor = currentTarget)}
    >
      {t('chat.emote')}
    </Button>
    {#if !emotesOnly && !compact}<Button type="submit" tone="accent">{t('chat.send')}</Button>{/if}
  </div>
  <p {id} class="field-problem" aria-live="polite">{problem}</p>
</form>

{#if emotesAnchor}
  <PopMenu label={t('chat.emote')} anchor={emotesAnchor} onclose={closeEmotes}>
    <div class="emotes">
      {#each EMOTES as emoteId (emoteId)}
        <button type="button" onclick={() => emote(emoteId)}>{t(`chat.emotes.${emoteId}`)}</button>
      {/each}
    </div>
  </PopMenu>
{/if}

<style>
  .left {
    align-self: center;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }

  .over {
    color: var(--danger);
  }

  .emotes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    width: 15rem;
    max-width: 85vw;
  }
</style>
