<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameClient } from '#shared/bridge/game-client';
  import { tGame } from '../../locales/translate.svelte.ts';
  import { createBridge } from '../../play/match-bridge.ts';
  import type { MatchState } from '../../play/match-state.ts';
  import type { TurnSession } from '../../play/turn-session.ts';
  import { preferenceOf } from '../../settings/setting-values.ts';
  import { getShell } from '../../shell.ts';
  import { BabylonStage } from '../../stage/babylon-stage.ts';
  import { NoWebGl } from '../../stage/engine-pool.ts';
  import { watchLayout } from '../../stage/watch-layout.ts';

  interface Props {
    client: GameClient;
    match: MatchState;
    session: TurnSession;
  }

  const { client, match, session }: Props = $props();
  const { settings, sounds } = getShell();
  let screen: HTMLElement;
  let stage = $state.raw<BabylonStage<object>>();

  /** The stage is scenery here, so the match goes on without it. */
  function fail(error: unknown): void {
    if (!(error instanceof NoWebGl)) reportError(error);
  }

  onMount(() => {
    let stopEvents: (() => void) | undefined;
    try {
      stage = new BabylonStage<object>(screen, settings.values);
      const { bridge, tellEvent } = createBridge({
        stage,
        state: match,
        t: tGame(client.rules.id),
        send: session.send.bind(session),
        sound: sounds.play.bind(sounds),
        preference: (wanted) => preferenceOf(settings.values, client.rules.id, wanted),
      });
      client.connect(bridge);
      stopEvents = session.events.add((event) => {
        // A hidden tab draws nothing, and its effects would all go off together later.
        if (!document.hidden) tellEvent(event);
      });
      stage.run(() => session.nextFrame(performance.now()), fail);
    } catch (error) {
      fail(error);
    }
    return () => {
      stopEvents?.();
      stage?.dispose();
    };
  });

  $effect(() => watchLayout(screen, [], (layout) => stage?.arrange(layout)));
</script>

<div inert bind:this={screen}></div>

<style>
  div,
  div > :global(canvas) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
