<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import { after } from '../components/after.ts';
  import { t, tRefusal } from '../locales/translate.svelte.ts';
  import type { Notice } from '../net/socket.ts';
  import { getShell } from '../shell.ts';

  const SHOWN_MS = 15_000;
  const MAX_SHOWN = 3;
  /** A room tells of a ban in a dialog of its own, and the others are open to a banned player. */
  const PLAY_SCREENS = ['room', 'practice', 'replay', 'replayFile'];

  const shell = getShell();
  let notices = $state.raw<Notice[]>([]);
  let shutOut = $state.raw<Refusal>();
  let visibility = $state<DocumentVisibilityState>();
  let board = $state<HTMLElement>();

  const textOf = (notice: Notice): string =>
    notice.kind === 'warning' ? tRefusal(notice.refusal) : notice.text;

  /** A browser with no popovers shows it all the same, though dimmed while a dialog is open. */
  function raise(): void {
    if (!board || !('togglePopover' in HTMLElement.prototype)) return;
    // eslint-disable-next-line no-restricted-properties -- checked for just above.
    for (const isShown of [false, true]) board.togglePopover(isShown);
  }

  function dismiss(notice: Notice): void {
    notices = notices.filter((other) => other !== notice);
  }

  /** Its time runs only while the tab can be seen. */
  function expire(notice: Notice): (() => void) | undefined {
    return visibility === 'hidden' ? undefined : after(SHOWN_MS, () => dismiss(notice));
  }

  $effect(() =>
    shell.notices.add((notice) => {
      // An announcement comes once over each socket that is open.
      if (notices.some((shown) => textOf(shown) === textOf(notice))) return;
      notices = [...notices, notice].slice(-MAX_SHOWN);
      // Above any dialog that has opened since.
      raise();
    }),
  );
  $effect(() =>
    shell.lobby?.onRooms((list) => {
      shutOut = list.status === 'shutOut' ? list.refusal : undefined;
    }),
  );
  $effect(raise);
</script>

<svelte:document bind:visibilityState={visibility} />

<div
  class={['board', { lasting: shutOut }]}
  popover="manual"
  aria-live="assertive"
  bind:this={board}
>
  {#if shutOut && !PLAY_SCREENS.includes(shell.router.route.screen)}
    <div style:--tone="var(--danger)">
      <p>{tRefusal(shutOut)}</p>
      <button onclick={() => shell.lobby?.retryNow()}>{t('common.retry')}</button>
    </div>
  {/if}
  {#each notices as notice (notice)}
    <div
      style:--tone="var(--{notice.kind === 'warning' ? 'danger' : 'secondary'})"
      {@attach () => expire(notice)}
    >
      <p><b>{t(`lobby.${notice.kind}`)}</b> <bdi>{textOf(notice)}</bdi></p>
      <button aria-label={t('lobby.dismiss')} onclick={() => dismiss(notice)}>×</button>
    </div>
  {/each}
</div>

<style>
  /* Play goes on beneath it, so it is low, can be seen through, and lets touches pass. */
  .board {
    position: fixed;
    z-index: 10;
    width: fit-content;
    margin: auto;
    inset: 0.375rem 0 auto;
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    max-width: min(44rem, 96vw);
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
    pointer-events: none;
  }

  /* What stays keeps off the screen's title. */
  .lasting {
    inset: auto 0 0.75rem;
  }

  .board > div {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.125rem 0.25rem 0.125rem 0.75rem;
    border: 0.125rem solid var(--tone);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--background) 88%, transparent);
    box-shadow: 0 0 1rem color-mix(in srgb, var(--tone) 45%, transparent);
    overflow-wrap: anywhere;
  }

  b,
  button {
    color: var(--tone);
    font-weight: 700;
  }

  button {
    flex: none;
    min-width: 2rem;
    max-width: 40%;
    min-height: 2rem;
    border: 0;
    background: none;
    cursor: pointer;
    pointer-events: auto;
  }
</style>
