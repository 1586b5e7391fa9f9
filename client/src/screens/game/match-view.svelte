<script lang="ts">
  import { untrack } from 'svelte';
  import { checksum } from '#shared/kit/checksum';
  import ChatPanel from '../../chat/chat-panel.svelte';
  import { bindActions } from '../../input/bindings.ts';
  import { HeldActions } from '../../input/held-actions.ts';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { firstState } from '../../play/match-state.ts';
  import type { OverlayLink } from '../../play/overlay-link.ts';
  import { ReactiveState } from '../../play/reactive-state.svelte.ts';
  import { secondsLeft } from '../../play/time-left.ts';
  import { getShell } from '../../shell.ts';
  import ChatToggle from './chat-toggle.svelte';
  import ControlsCard from './controls-card.svelte';
  import GameOverlay from './game-overlay.svelte';
  import MatchCountdown from './match-countdown.svelte';
  import MatchTimer from './match-timer.svelte';
  import PlayField from './play-field.svelte';
  import ScoreBoard from './score-board.svelte';
  import TouchButtons from './touch-buttons.svelte';
  import type { ViewProps } from './view-props.ts';

  const { gameId, client, feed, sender, room, content, username, chat }: ViewProps = $props();

  // This component lasts for one match.
  const { matchId, timeLimit } = untrack(() => room);
  const match = untrack(
    () =>
      new ReactiveState(
        firstState(room, { rules: client.rules, mode: feed.mode, username, t, content }),
      ),
  );
  const translate = $derived(tGame(gameId));
  const viewChecksum = $derived(
    match.phase === 'finished' && match.tick === room.tick ? checksum(match.view) : undefined,
  );
  const { devices, settings } = getShell();
  const actions = new HeldActions();
  const controls = $derived(bindActions(client.actions, settings.values.keyBindings[gameId]));
  /** A phone has room for the buttons or for chat, so the player chooses. */
  let chatting = $state(false);
  const byTouch = $derived(
    devices.inUse === 'touch' && match.seat !== undefined && controls.length > 0,
  );
  const showsButtons = $derived(byTouch && !chatting);
  /** Chat takes their corner once play begins. */
  const showsControls = $derived(
    byTouch
      ? showsButtons
      : match.seat !== undefined &&
          (chat ? match.phase === 'countdown' : match.phase !== 'finished'),
  );

  /** A field of this shape is short of height, so a duel's scores stand side by side above it. */
  const WIDE_FIELD = 1.5;

  let wide = $state(false);
  let scores = $state<HTMLElement>();
  let timer = $state<HTMLElement>();
  let corner = $state<HTMLElement>();
  let thumbs = $state<(HTMLElement | null)[]>([]);
  const isOnTheWall = $derived(match.mode === 'spectating' && room.party === true);
  /** A replay never has anything in the corner, so its field may use the room. */
  const hud = $derived(
    [scores, timer, match.mode === 'replay' ? undefined : corner, ...thumbs].filter(
      (part) => part !== undefined && part !== null,
    ),
  );
</script>

<PlayField
  {matchId}
  {client}
  {feed}
  {sender}
  {match}
  {translate}
  {controls}
  {actions}
  {hud}
  {viewChecksum}
  onshape={(aspect) => (wide = aspect > WIDE_FIELD)}
>
  {#snippet children(link: OverlayLink)}
    <GameOverlay {client} {match} {link} />
    <MatchCountdown {room} />
  {/snippet}
</PlayField>

<div class={['scores', { abreast: wide && match.seats.length === 2 }]} bind:this={scores}>
  <ScoreBoard seats={match.seats} lines={client.scoreboard(match.view)} ownSeat={match.seat} />
</div>
<div class="timer" bind:this={timer}>
  <MatchTimer seconds={secondsLeft(timeLimit, match.tick, client.rules.ticksPerSecond)} />
</div>
<div
  class={[
    'corner',
    { aloft: showsButtons, chatless: isOnTheWall || (!chat && !showsButtons), wide },
  ]}
  bind:this={corner}
>
  {#if showsControls && match.seat !== undefined}
    <ControlsCard
      actions={controls}
      seat={match.seat}
      {translate}
      prominent={match.phase === 'countdown'}
    />
  {:else if chat}
    <div class="chat"><ChatPanel feed={chat} compact /></div>
  {/if}
</div>
{#if showsButtons && match.seat !== undefined}
  <TouchButtons
    definitions={controls}
    {actions}
    seat={match.seat}
    {translate}
    bind:corners={thumbs}
  />
{/if}
{#if byTouch && chat}<ChatToggle bind:open={chatting} />{/if}

<style>
  div {
    position: absolute;
    pointer-events: none;
  }

  .scores {
    top: var(--edge);
    left: var(--edge);
    width: min(12rem + 7 * var(--outgrown), 56cqw);
  }

  .timer {
    top: var(--edge);
    right: var(--edge);
  }

  /* From (900, 520) at 1280 × 720. The field keeps out of it even while it is empty. */
  .corner {
    right: 0;
    bottom: 0;
    display: grid;
    align-items: end;
    justify-items: end;
    width: min(23.75rem, 100cqw);
    min-height: calc(min(12.5rem, 28cqh) + 5 * var(--outgrown));
    padding: 0 var(--edge) calc(var(--status-height) + 2 * var(--edge));
  }

  /* Under the timer, since the thumbs have the bottom. */
  .corner.aloft {
    inset: 3.25rem 0 auto auto;
    width: min(12rem, 44cqw - var(--edge));
    min-height: 0;
    padding-bottom: 0;
  }

  /* Out of the flow, so that no line of chat can move the field. */
  .chat {
    inset: 0 var(--edge) calc(var(--status-height) + 2 * var(--edge)) 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    pointer-events: auto;
  }

  .chat > :global(div.compact) {
    height: 100%;
    font-size: max(var(--least-text), 0.875em);
  }

  @container game (orientation: landscape) {
    .corner {
      width: min(23.75rem, 30cqw);
    }

    /* So narrow, the chat's box and its button take a row each. */
    .corner:not(.chatless, .aloft) {
      min-height: calc(clamp(10.5rem, 28cqh, 12.5rem) + 5 * var(--outgrown));
    }
  }

  /* With no chat to make room for, the controls keep to the margin and the field has the centre. */
  @container game (min-width: 56rem) and (min-aspect-ratio: 3 / 2) {
    .abreast {
      width: calc(25rem + 20 * var(--outgrown));
    }

    .abreast > :global(ol) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .chatless.wide {
      min-height: 8.25rem;
    }

    .chatless:not(.wide) {
      width: min(23.75rem, 21cqw + 7 * var(--outgrown));
    }
  }
</style>
