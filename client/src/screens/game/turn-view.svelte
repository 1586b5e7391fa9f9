<script lang="ts">
  import type { GameEvent } from '#shared/kit/rules';
  import { keepsake } from '../../routing/keepsake.ts';
  import { getShell } from '../../shell.ts';
  import { onDestroy, untrack } from 'svelte';
  import { paceOf } from '#shared/kit/pace';
  import { t } from '../../locales/translate.svelte.ts';
  import { firstState } from '../../play/match-state.ts';
  import { ReactiveState } from '../../play/reactive-state.svelte.ts';
  import { secondsLeft } from '../../play/time-left.ts';
  import { TurnSession } from '../../play/turn-session.ts';
  import ChatDrawer from './chat-drawer.svelte';
  import GameOverlay from './game-overlay.svelte';
  import MatchCountdown from './match-countdown.svelte';
  import MatchTimer from './match-timer.svelte';
  import ScoreBoard from './score-board.svelte';
  import TurnStage from './turn-stage.svelte';
  import type { ViewProps } from './view-props.ts';

  /** The whole match's limit is seldom reached, so it is shown only once it is this near. */
  const LIMIT_SHOWN_SECONDS = 300;

  const { client, feed, sender, room, content, username, chat }: ViewProps = $props();

  const { match, session } = untrack(() => {
    const { rules } = client;
    const state = new ReactiveState(
      firstState(room, { rules, mode: feed.mode, username, t, content }),
    );
    return {
      match: state,
      session: new TurnSession({ matchId: room.matchId, feed, sender, state }),
    };
  });
  onDestroy(() => {
    session.end();
  });

  const EVENTS_KEPT = 300;
  const kept = keepsake<{ matchId: string; events: GameEvent[] }>(getShell(), 'events');
  const { matchId } = untrack(() => room);
  const earlierEvents = kept.value?.matchId === matchId ? kept.value.events : [];
  if (match.mode !== 'replay') {
    let events = earlierEvents;
    session.events.add(
      (event) =>
        (kept.value = { matchId, events: (events = [...events.slice(-EVENTS_KEPT), event]) }),
    );
  }
  let showsRules = $state(false);

  const timeLeft = $derived(
    secondsLeft(room.timeLimit, match.tick, paceOf(client.rules).ticksPerSecond),
  );
  /** What the overlay has gathered from events no longer holds after a jump, so it starts afresh. */
  let jumps = $state(0);

  $effect(() => {
    if (!feed.momentAt) return;
    let request = requestAnimationFrame(function advance(nowMs) {
      request = requestAnimationFrame(advance);
      if (session.advance(nowMs)) jumps++;
    });
    return () => {
      cancelAnimationFrame(request);
    };
  });
</script>

<div class="bar">
  <ScoreBoard
    seats={match.seats}
    lines={client.scoreboard(match.view)}
    ownSeat={match.seat}
    secondsLeft={match.secondsLeft}
  />
  {#if match.mode !== 'replay' && timeLeft <= LIMIT_SHOWN_SECONDS}<MatchTimer
      seconds={timeLeft}
    />{/if}
  {#if Object.keys(match.settings ?? {}).length > 0}<button
      type="button"
      class="rules"
      aria-label={t('game.rules')}
      title={t('game.rules')}
      onclick={() => (showsRules = true)}
    >
      ?
    </button>{/if}
  {#if chat}<ChatDrawer feed={chat} {username} />{/if}
</div>
<div class="table">
  <TurnStage {client} {match} {session} />
  <div class="overlay">
    {#key jumps}<GameOverlay {client} {match} link={session} {earlierEvents} />{/key}
  </div>
  <!-- A "Go!" would only cover the first choice. -->
  {#if room.phase !== 'playing'}<div class="countdown">
      <MatchCountdown {room} />
    </div>{/if}
</div>

{#if showsRules}
  {#await import('./rules-dialog.svelte') then { default: RulesDialog }}
    <RulesDialog
      rules={client.rules}
      settings={match.settings}
      onclose={() => (showsRules = false)}
    />
  {/await}
{/if}

<style>
  .rules {
    flex: none;
    width: var(--status-height);
    height: var(--status-height);
    padding: 0;
    border: var(--hud-border);
    border-radius: var(--radius);
    background: var(--hud-background);
    color: var(--muted);
    cursor: pointer;
  }

  .bar {
    display: flex;
    grid-area: bar;
    flex-wrap: wrap;
    align-items: center;
    gap: min(0.75rem, 1cqw);
    padding: 0.25rem 0 0.25rem min(var(--edge), 1cqw);
    font-size: calc(0.875 * var(--reading));
  }

  .bar > :global(ol) {
    display: flex;
    flex: 1 1 calc(8 * var(--reading));
    min-width: 0;
  }

  .bar > :global(ol > li) {
    flex: 0 1 calc(16 * var(--reading));
    gap: min(0.45rem, 1cqw);
    min-width: 0;
    height: var(--status-height);
    padding: 0 min(0.6rem, 1.5cqw);
  }

  .bar > :global([role='timer']) {
    min-width: 0;
    padding: 0.5rem 0.3rem;
    font-size: max(var(--least-text), calc(0.625 * var(--reading)));
  }

  .table {
    position: relative;
    grid-area: table;
    overflow: hidden;
    border-top: var(--hud-border);
    isolation: isolate;
  }

  .overlay,
  .countdown {
    position: absolute;
    inset: 0;
    container-type: size;
    isolation: isolate;
  }

  .countdown {
    pointer-events: none;
  }

  @container game (max-width: 36rem) {
    .bar :global(ol small:not(.away)),
    .bar :global(li:has([role='timer']) bdi) {
      display: none;
    }
  }
</style>
