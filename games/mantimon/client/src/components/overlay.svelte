<script lang="ts">
  import { tick } from 'svelte';
  import { opponentOf, playerAt } from '../../../rules/state.ts';
  import { buttonToward } from '../lib/table/arrow-keys.ts';
  import type { Advice } from '../lib/table/coach.ts';
  import { EventPlayback } from '../state/event-playback.svelte.ts';
  import { Table } from '../state/table.svelte.ts';
  import type { TableProps } from '../state/unified-game-state.ts';
  import CardFace from './card/card-face.svelte';
  import EventBanner from './table/event-banner.svelte';
  import BenchRow from './table/bench-row.svelte';
  import CardSpread from './table/card-spread.svelte';
  import ChoicePanel from './table/choice-panel.svelte';
  import CoachNote from './table/coach-note.svelte';
  import DuelRow from './table/duel-row.svelte';
  import HandRow from './table/hand-row.svelte';
  import MatchLog from './table/match-log.svelte';
  import MoveList from './table/move-list.svelte';
  import SideStrip from './table/side-strip.svelte';
  import './table/table.css';

  const props: TableProps = $props();
  const table = new Table(() => props);
  const playback = new EventPlayback(() => props);
  const { mode, t } = table;
  const far = $derived(opponentOf(mode.near));
  const cards = $derived(mode.state.cards);
  const own = $derived(playerAt(mode.state, mode.near));
  const previewed = $derived(
    table.preview ?? own.active?.card ?? (mode.seat === undefined ? undefined : own.hand[0]),
  );
  const turn = $derived(mode.state.turn);

  let root = $state<HTMLElement>();
  let about = $state<Advice['about']>();
  let logOpen = $state(false);

  $effect(() =>
    props.onRefusal((_, text) => {
      table.refuse(text);
    }),
  );
  $effect(() => {
    if (turn > 0) table.putDown();
  });
  // A card that is played takes the focus with it, and the keyboard would have to start from the top.
  $effect(() => {
    if (mode.legal.length === 0 || table.made === 0) return;
    void tick().then(() => {
      if (document.activeElement === document.body) root?.focus({ preventScroll: true });
    });
  });

  function cardAt(target: EventTarget | null): string | undefined {
    return target instanceof Element
      ? target.closest<HTMLElement>('[data-card]')?.dataset.card
      : undefined;
  }

  function point({ target }: Event): void {
    table.preview = cardAt(target) ?? table.preview;
  }

  function zoom(event: Event): void {
    const card = cardAt(event.target);
    if (!card) return;
    event.preventDefault();
    table.zoom(card);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!root || !(target instanceof Element) || !root.contains(target) || table.spread) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'Escape') table.putDown();
    else if (key.toLowerCase() === 'z') zoom(event);
    else if (key.startsWith('Arrow') && !target.closest('[role=log]')) {
      event.preventDefault();
      const next =
        target === root
          ? root.querySelector<HTMLElement>('.lit')
          : buttonToward(key, target, target.closest('[role=dialog]') ?? root);
      next?.focus();
    }
  }
</script>

<svelte:window {onkeydown} />

<section
  class={['card-table', { seated: mode.seat !== undefined }]}
  aria-label={t('table.name')}
  tabindex="-1"
  data-about={mode.coached ? about : undefined}
  bind:this={root}
  onpointerover={point}
  onfocusin={point}
  oncontextmenu={zoom}
>
  <div class="aside">
    {#if mode.coached}<CoachNote {table} onabout={(part) => (about = part)} />{/if}
    <MatchLog {table} log={playback.log} bind:open={logOpen} />
  </div>
  <div class="board" data-drop>
    <SideStrip {table} seat={far} onlog={() => (logOpen = !logOpen)} />
    <BenchRow {table} {playback} seat={far} />
    <DuelRow {table} {playback} />
    <BenchRow {table} {playback} seat={mode.near} />
    <SideStrip {table} seat={mode.near} />
    <EventBanner {table} shown={playback.current} />
  </div>
  {#if mode.seat !== undefined}<HandRow {table} />{/if}
  <div class="desk">
    <div class="preview" aria-hidden="true">
      {#if previewed}
        <div><CardFace card={table.card(previewed)} {cards} {t} size="full" /></div>
      {/if}
    </div>
    <MoveList {table} />
  </div>
  {#if mode.choice && !playback.suspense}
    {#key mode.choice.id}<ChoicePanel {table} choice={mode.choice} />{/key}
  {/if}
  {#if table.spread}<CardSpread {table} spread={table.spread} />{/if}
  {#if table.held && table.dragAt && root}
    {const { x, y } = $derived(root.getBoundingClientRect())}
    <div
      class="dragged"
      aria-hidden="true"
      style:left="{table.dragAt.x - x}px"
      style:top="{table.dragAt.y - y + root.scrollTop}px"
    >
      <CardFace card={table.card(table.held.card)} {cards} {t} size="mini" />
    </div>
  {/if}
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      'aside' max-content
      'board' minmax(18.5rem, 1fr)
      'desk' max-content
      'hand' auto / minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0.25rem 0.375rem;
    overflow: hidden auto;
    outline: none;
    line-height: 1.25;
    user-select: none;
    --hand-height: clamp(5.25rem, 16cqh, 9rem);
  }

  .aside,
  .desk {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-height: 0;
  }

  .aside {
    grid-area: aside;
  }

  .desk {
    grid-area: desk;
  }

  .board {
    position: relative;
    display: grid;
    grid-area: board;
    grid-template: auto minmax(0, 1fr) minmax(0, 2fr) minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.375rem;
  }

  .preview {
    display: none;
  }

  .preview div {
    width: min(100cqw, 100cqh * 5 / 7);
  }

  .dragged {
    position: absolute;
    z-index: 5;
    width: 4.5rem;
    translate: -50% -70%;
    rotate: 6deg;
    pointer-events: none;
  }

  @container (min-aspect-ratio: 5 / 4) and (min-width: 38rem) {
    section {
      --flank: calc(clamp(9.5rem, 21cqw, 20rem) + 3 * var(--outgrown));
      --hand-height: clamp(4.5rem, 22cqh, 14rem);
      grid-template:
        'aside board desk' minmax(min(16rem, 66cqh), 1fr)
        'aside hand desk' auto / var(--flank) minmax(0, 1fr) var(--flank);
      gap: 0.25rem 1rem;
      padding: 0.5rem 0.75rem;
    }

    /* Large text can outgrow it. The padding keeps room for a focus ring. */
    .desk {
      margin: -0.375rem;
      padding: 0.375rem;
      overflow-y: auto;
    }

    .preview {
      display: grid;
      flex: 1;
      justify-items: center;
      container-type: size;
    }
  }
</style>
