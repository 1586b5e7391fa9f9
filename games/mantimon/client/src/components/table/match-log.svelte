<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { logLine } from '../../lib/table/log-line.ts';
  import type { LogEntry } from '../../state/event-playback.svelte.ts';
  import type { Table } from '../../state/table.svelte.ts';

  interface Props {
    table: Table;
    log: readonly LogEntry[];
    /** On a narrow screen, where it is otherwise only heard. */
    open: boolean;
  }

  let { table, log, open = $bindable() }: Props = $props();
  const { t, mode } = $derived(table);
  const byTouch = new MediaQuery('(pointer: coarse)');
</script>

<div class={['log pane', { open }]}>
  <header>
    <h2>{t('table.logTitle')}</h2>
    {#if open}<button class="chip" onclick={() => (open = false)}>{t('table.close')}</button>{/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="lines" role="log" aria-label={t('table.logTitle')} tabindex="0">
    <div>
      {#each log as entry (entry)}
        {const { event } = $derived(entry)}
        {#if event.type !== 'ended'}
          <p class={{ turn: event.type === 'turnBegan' }} style:--tone="var(--seat-{event.seat})">
            <b>{table.playerName(event.seat)}</b>
            {logLine(event, mode.state.cards, t)}
          </p>
        {:else if mode.state.result}
          <p class="turn">{t(`table.ending.${mode.state.result.ending}`)}</p>
        {/if}
      {:else}
        <p class="muted">
          {t(
            mode.seat === undefined
              ? 'table.watcherHelp'
              : byTouch.current
                ? 'table.touchHelp'
                : 'table.help',
          )}
        </p>
      {/each}
    </div>
  </div>
</div>

<style>
  .log {
    position: absolute;
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    font-size: max(var(--least-text), calc(0.8125 * var(--reading)));
  }

  .open,
  .log:has(:focus-visible) {
    z-index: 4;
    inset: 0.375rem 0.375rem 30%;
    width: auto;
    height: auto;
    padding: 0.625rem;
    clip-path: none;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    color: var(--accent);
    font-size: max(var(--least-text), 0.625rem);
    line-height: 1.6;
  }

  /* Reversed, it keeps to its newest line unless it is scrolled back. */
  .lines {
    display: flex;
    flex-direction: column-reverse;
    overflow-y: auto;
    outline-offset: 0;
    scrollbar-width: thin;
    user-select: text;
  }

  p {
    padding-block: 0.125rem;
  }

  .turn {
    margin-top: 0.375rem;
    padding-top: 0.375rem;
    border-top: 0.0625rem solid var(--line);
    font-weight: 700;
  }

  b {
    color: var(--tone);
  }

  @container (min-aspect-ratio: 5 / 4) and (min-width: 38rem) {
    .log,
    .log:has(:focus-visible) {
      position: static;
      flex: 1 1 0;
      width: auto;
      height: auto;
      padding: 0.625rem;
      clip-path: none;
    }
  }
</style>
