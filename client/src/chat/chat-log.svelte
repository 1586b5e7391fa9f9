<script lang="ts">
  import NameButton from '../friends/name-button.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';
  import type { ChatLine } from './chat-feed.ts';

  interface Props {
    lines: readonly ChatLine[];
    /** Shown while there are no lines. */
    placeholder: string;
    onpick: (picked: { username: string; anchor: HTMLElement }) => void;
  }

  const { lines, placeholder, onpick }: Props = $props();
  const { session } = getShell();
  /** A reader this close to the end is taken along by new lines. */
  const FOLLOW_WITHIN_PX = 32;

  const latestKeys = $derived(new Map(lines.map(({ username, key }) => [username, key])));
  let following = true;

  function onscroll({ currentTarget: log }: { currentTarget: HTMLElement }): void {
    following = log.scrollHeight - log.scrollTop - log.clientHeight < FOLLOW_WITHIN_PX;
  }

  function follow(log: HTMLElement): void {
    const last = lines.at(-1);
    if (following || last?.username === session.account?.username) log.scrollTop = log.scrollHeight;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div role="log" aria-label={t('chat.title')} tabindex="0" {onscroll} {@attach follow}>
  {#each lines as line (line.key)}
    <p>
      {#if line.username === session.account?.username}
        <bdi class="own">{line.username}</bdi>
      {:else}
        <NameButton
          username={line.username}
          tabbable={latestKeys.get(line.username) === line.key}
          {onpick}
        />
      {/if}
      {#if 'text' in line}
        <bdi>{line.text}</bdi>
      {:else}
        <em>{t(`chat.emotes.${line.id}`)}</em>
      {/if}
    </p>
  {:else}
    <p class="muted">{placeholder}</p>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 1.5rem;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  p {
    flex: none;
    /* Stacked accents stay on their own line. */
    overflow-y: clip;
    overflow-wrap: anywhere;
    line-height: 1.5rem;
  }

  p:first-child {
    margin-top: auto;
  }

  p > :global(:first-child) {
    margin-inline-end: 0.25rem;
  }

  .own {
    color: var(--secondary);
    font-weight: 700;
  }

  em {
    color: var(--primary);
    font-family: var(--font-arcade);
    font-size: max(var(--least-text), 0.6875rem);
    font-style: normal;
  }
</style>
