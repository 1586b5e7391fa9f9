<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { GameClient } from '#shared/bridge/game-client';
  import { checksum } from '#shared/kit/checksum';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import type { InputSender } from '../../play/input-sender.ts';
  import type { MatchFeed } from '../../play/match-feed.ts';
  import { firstState, type RoomWithMatch } from '../../play/match-state.ts';
  import { ReactiveState } from '../../play/reactive-state.svelte.ts';
  import { secondsLeft } from '../../play/time-left.ts';
  import ControlsCard from './controls-card.svelte';
  import MatchCountdown from './match-countdown.svelte';
  import MatchTimer from './match-timer.svelte';
  import PlayField from './play-field.svelte';
  import ScoreBoard from './score-board.svelte';

  interface Props {
    gameId: string;
    client: GameClient;
    feed: MatchFeed;
    sender: InputSender;
    room: RoomWithMatch;
    username: string;
    chat?: Snippet;
  }

  const { gameId, client, feed, sender, room, username, chat }: Props = $props();

  // This component lasts for one match.
  const { matchId, timeLimit } = untrack(() => room);
  const match = untrack(
    () =>
      new ReactiveState(firstState(room, { rules: client.rules, mode: feed.mode, username, t })),
  );
  const translate = $derived(tGame(gameId));
  const viewChecksum = $derived(
    match.phase === 'finished' && match.tick === room.tick ? checksum(match.view) : undefined,
  );
  /** Chat takes their corner once play begins. */
  const showsControls = $derived(
    match.seat !== undefined && (chat ? match.phase === 'countdown' : match.phase !== 'finished'),
  );

  let scores = $state<HTMLElement>();
  let timer = $state<HTMLElement>();
  let corner = $state<HTMLElement>();
  /** A replay never has anything in the corner, so its field may use the room. */
  const hud = $derived(
    [scores, timer, match.mode === 'replay' ? undefined : corner].filter(
      (part) => part !== undefined,
    ),
  );
</script>

<PlayField {matchId} {client} {feed} {sender} {match} {translate} {hud} {viewChecksum}>
  <client.Overlay unifiedGameState={match} t={translate} />
  <MatchCountdown phase={room.phase} seconds={room.countdown} />
</PlayField>

<div class="scores" bind:this={scores}>
  <ScoreBoard seats={match.seats} lines={client.scoreboard(match.view)} ownSeat={match.seat} />
</div>
<div class="timer" bind:this={timer}>
  <MatchTimer seconds={secondsLeft(timeLimit, match.tick, client.rules.ticksPerSecond)} />
</div>
<div class="corner" bind:this={corner}>
  {#if showsControls && match.seat !== undefined}
    <ControlsCard
      actions={client.actions}
      seat={match.seat}
      {translate}
      prominent={match.phase === 'countdown'}
    />
  {:else if chat}
    <div class="chat">{@render chat()}</div>
  {/if}
</div>

<style>
  div {
    position: absolute;
    pointer-events: none;
  }

  .scores {
    top: var(--edge);
    left: var(--edge);
    width: min(12rem, 56cqw);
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
    min-height: min(12.5rem, 28cqh);
    padding: 0 var(--edge) calc(var(--status-height) + 2 * var(--edge));
  }

  /* Out of the flow, so that no line of chat can move the field. */
  .chat {
    inset: 0 var(--edge) calc(var(--status-height) + 2 * var(--edge)) 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    pointer-events: auto;
  }

  .chat > :global(.compact) {
    height: 100%;
  }

  @container game (orientation: landscape) {
    .corner {
      width: min(23.75rem, 30cqw);
    }
  }
</style>
