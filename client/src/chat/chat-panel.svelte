<script lang="ts">
  import { CHAT_MODES, type ChatMode } from '#shared/protocol/chat';
  import { serverInfoShape } from '#shared/protocol/server-info';
  import PlayerMenu from '../friends/player-menu.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { serverOf } from '../net/server.ts';
  import { getShell } from '../shell.ts';
  import ChatComposer from './chat-composer.svelte';
  import type { ChatFeed, ChatLine } from './chat-feed.ts';
  import ChatLog from './chat-log.svelte';

  interface Props {
    feed: ChatFeed;
    /** The overlay during play, which has the keyboard only while one types. */
    compact?: boolean;
  }

  const { feed, compact = false }: Props = $props();
  const shell = getShell();
  /** Where Enter already means something. */
  const USES_ENTER = 'input, textarea, select, button, a[href], summary, dialog';

  let serverMode = $state<ChatMode>();
  const mode = $derived(
    serverMode && CHAT_MODES.findLast((one) => one === serverMode || one === shell.ownClass?.chat),
  );
  let lines = $state.raw<readonly ChatLine[]>([]);
  let picked = $state.raw<{ username: string; anchor: HTMLElement }>();
  let panel = $state<HTMLElement>();
  const shown = $derived(lines.filter(({ username }) => !shell.contacts?.has('blocks', username)));

  serverOf(shell)
    .api.call('GET', '/api/server', serverInfoShape)
    .then(
      ({ chat }) => (serverMode = chat),
      // The server enforces its mode anyway, and says so.
      () => (serverMode = 'on'),
    );

  $effect(() => {
    let live = false;
    let lastKey = -1;
    const stop = feed.onLines((all) => {
      lines = all;
      const line = all.at(-1);
      const isNew = line !== undefined && line.key > lastKey;
      lastKey = Math.max(lastKey, line?.key ?? -1);
      if (!live || !isNew || line.earlier) return;
      if ('id' in line) shell.sounds.play(line.id);
    });
    live = true;
    return stop;
  });

  function returnToGame(): void {
    const focused = document.activeElement;
    if (compact && focused instanceof HTMLElement && panel?.contains(focused)) focused.blur();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!compact || event.defaultPrevented || event.isComposing || event.repeat) return;
    if (event.key === 'Escape') returnToGame();
    if (event.key !== 'Enter' || document.activeElement?.closest(USES_ENTER)) return;
    event.preventDefault();
    panel?.querySelector<HTMLElement>('form :is(input, button)')?.focus();
  }

  function closeMenu(): void {
    picked = undefined;
    returnToGame();
  }
</script>

<svelte:window {onkeydown} />

{#if mode !== 'off'}
  <div class={['chat', { compact }]} bind:this={panel}>
    <ChatLog
      lines={shown}
      placeholder={compact ? '' : t(mode === 'emotes' ? 'errors.chat_emotes_only' : 'chat.empty')}
      onpick={(next) => (picked = next)}
    />
    {#if mode}
      <ChatComposer {feed} emotesOnly={mode === 'emotes'} {compact} ondone={returnToGame} />
    {/if}
    {#if picked}<PlayerMenu {...picked} playing={compact} onclose={closeMenu} />{/if}
  </div>
{:else if !compact}
  <p class="muted">{t('errors.chat_off')}</p>
{/if}

<style>
  .chat {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    height: 100%;
    min-height: 13rem;
    text-align: start;
  }

  .compact {
    gap: 0.25rem;
    width: 23.75rem;
    max-width: 100%;
    height: 10rem;
    min-height: 0;
    padding: 0.5rem;
    border-radius: var(--radius);
    font-size: 0.875rem;
    text-shadow: 0 0 0.25rem var(--background);
    transition: background-color var(--hover);
  }

  .compact:focus-within {
    background: color-mix(in srgb, var(--panel) 85%, transparent);
  }
</style>
