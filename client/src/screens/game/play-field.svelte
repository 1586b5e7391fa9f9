<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Translate } from '#shared/bridge/funday-bridge';
  import type { GameClient } from '#shared/bridge/game-client';
  import { HeldActions } from '../../input/held-actions.ts';
  import { watchKeyboard } from '../../input/keyboard.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import type { InputSender } from '../../play/input-sender.ts';
  import type { MatchFeed } from '../../play/match-feed.ts';
  import { MatchSession } from '../../play/match-session.ts';
  import type { MatchState } from '../../play/match-state.ts';
  import { getShell } from '../../shell.ts';
  import { BabylonStage, NoWebGl } from '../../stage/babylon-stage.ts';
  import type { Rect } from '../../stage/place-field.ts';
  import { watchLayout } from '../../stage/watch-layout.ts';
  import TroubleNotice from './trouble-notice.svelte';
  import type { Trouble } from './trouble.ts';

  interface Props {
    matchId: string;
    client: GameClient;
    feed: MatchFeed;
    sender: InputSender;
    match: MatchState;
    translate: Translate;
    /** What the field keeps clear of. */
    hud: readonly HTMLElement[];
    /** Of the view that is drawn, once that is the match's last. */
    viewChecksum: number | undefined;
    /** Shown over the field. */
    children: Snippet;
  }

  const { matchId, client, feed, sender, match, translate, hud, viewChecksum, children }: Props =
    $props();

  const { keysDown } = getShell();
  const actions = new HeldActions();
  let canvas: HTMLCanvasElement;
  let stage = $state.raw<BabylonStage<object>>();
  let place = $state.raw<Rect>();
  let trouble = $state<Trouble>();
  const takesKeys = $derived(match.seat !== undefined && match.phase !== 'finished');

  function fail(error: unknown): void {
    trouble = error instanceof NoWebGl ? 'noWebGl' : 'broken';
    if (trouble === 'broken') reportError(error);
  }

  onMount(() => {
    let session: MatchSession | undefined;
    let opened: BabylonStage<object> | undefined;
    try {
      stage = opened = new BabylonStage<object>(canvas, (next) => (place = next));
      const parts = { matchId, client, feed, sender, actions, stage, state: match, t: translate };
      const started = (session = new MatchSession(parts));
      stage.run(() => started.nextFrame(), fail);
      canvas.focus({ preventScroll: true });
    } catch (error) {
      fail(error);
    }
    return () => {
      session?.end();
      opened?.dispose();
    };
  });

  $effect(() => watchLayout(canvas, hud, (layout) => stage?.arrange(layout)));
  $effect(() => (takesKeys ? watchKeyboard(window, client.actions, actions, keysDown) : undefined));
</script>

<canvas bind:this={canvas} aria-label={t('game.playfield')} data-view-checksum={viewChecksum}
></canvas>

{#if trouble}
  <TroubleNotice {trouble} />
{:else if place}
  <div
    class="field"
    style:left="{place.left}px"
    style:top="{place.top}px"
    style:width="{place.width}px"
    style:height="{place.height}px"
  >
    {@render children()}
  </div>
{/if}

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    outline: none;
  }

  .field {
    position: absolute;
    container-type: size;
    pointer-events: none;
  }
</style>
