<script lang="ts">
  import type { ChatFeed } from '../../chat/chat-feed.ts';
  import ChatPanel from '../../chat/chat-panel.svelte';
  import { t } from '../../locales/translate.svelte.ts';

  const { feed, username }: { feed: ChatFeed; username: string } = $props();

  const id = $props.id();

  let open = $state(false);
  let unread = $state(false);
  let toggle: HTMLElement;

  $effect(() => {
    let live = false;
    const stop = feed.onLines((lines) => {
      const line = live ? lines.at(-1) : undefined;
      if (!line || line.earlier || line.username === username) return;
      unread ||= !open;
    });
    live = true;
    return stop;
  });

  function closeOnEscape(event: KeyboardEvent): void {
    if (!open || event.key !== 'Escape' || event.defaultPrevented) return;
    open = false;
    toggle.focus();
  }
</script>

<svelte:window onkeydown={closeOnEscape} />

<button
  type="button"
  aria-expanded={open}
  aria-controls={id}
  bind:this={toggle}
  onclick={() => {
    open = !open;
    unread = false;
  }}
>
  {t('controls.chat')}
  {#if unread}<span class="mark"><span class="visually-hidden">{t('game.unread')}</span></span>{/if}
</button>
<section {id} aria-label={t('chat.title')} hidden={!open}>
  {#if open}<ChatPanel {feed} />{/if}
</section>

<style>
  button {
    position: relative;
    flex: none;
    height: var(--status-height);
    padding: 0 min(0.75rem, 2cqw);
    border: var(--hud-border);
    border-radius: var(--radius);
    background: var(--hud-background);
    color: var(--muted);
    cursor: pointer;
  }

  [aria-expanded='true'] {
    background: var(--accent);
    color: var(--background);
  }

  .mark {
    position: absolute;
    top: -0.2rem;
    right: -0.2rem;
    width: 0.7rem;
    height: 0.7rem;
    border-radius: 50%;
    background: var(--secondary);
    box-shadow: 0 0 0.5rem var(--secondary);
  }

  section {
    position: absolute;
    z-index: 1;
    top: calc(var(--status-height) + 0.75rem);
    right: var(--edge);
    width: min(23.75 * var(--reading), 100cqw - 2 * var(--edge));
    height: min(24rem, 70cqh);
    padding: 0.75rem;
    border: var(--hud-border);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 1rem 2rem #000c;
  }
</style>
