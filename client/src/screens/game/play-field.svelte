<script lang="ts">
  import { steer } from '../../input/steer.ts';
  import { onMount, type Snippet } from 'svelte';
  import type { ActionDefinition } from '#shared/bridge/action-definition';
  import type { Translate } from '#shared/bridge/funday-bridge';
  import type { GameClient } from '#shared/bridge/game-client';
  import { isParty } from '#shared/kit/modes';
  import { findGame } from '../../catalogue/games.svelte.ts';
  import type { HeldActions } from '../../input/held-actions.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import type { InputSender } from '../../play/input-sender.ts';
  import type { MatchFeed } from '../../play/match-feed.ts';
  import { MatchSession } from '../../play/match-session.ts';
  import type { MatchState } from '../../play/match-state.ts';
  import type { OverlayLink } from '../../play/overlay-link.ts';
  import { preferenceOf } from '../../settings/setting-values.ts';
  import { getShell } from '../../shell.ts';
  import { BabylonStage, type SeatSpot } from '../../stage/babylon-stage.ts';
  import { NoWebGl } from '../../stage/engine-pool.ts';
  import type { Rect } from '../../stage/place-field.ts';
  import { watchLayout } from '../../stage/watch-layout.ts';
  import NameTags from './name-tags.svelte';
  import TroubleNotice, { type Trouble } from './trouble-notice.svelte';
  import YouTag from './you-tag.svelte';

  interface Props {
    matchId: string;
    client: GameClient;
    feed: MatchFeed;
    sender: InputSender;
    match: MatchState;
    translate: Translate;
    /** The game's actions, with the player's keys. */
    controls: readonly ActionDefinition[];
    actions: HeldActions;
    /** What the field keeps clear of. */
    hud: readonly HTMLElement[];
    /** Of the view that is drawn, once that is the match's last. */
    viewChecksum: number | undefined;
    /** Hears the field's width over its height. */
    onshape: (aspect: number) => void;
    /** Shown over the field. */
    children: Snippet<[OverlayLink]>;
  }

  const {
    matchId,
    client,
    feed,
    sender,
    match,
    translate,
    controls,
    actions,
    hud,
    viewChecksum,
    onshape,
    children,
  }: Props = $props();

  const { devices, settings, sounds } = getShell();
  let screen: HTMLElement;
  let stage = $state.raw<BabylonStage<object>>();
  let session = $state.raw<MatchSession>();
  let place = $state.raw<Rect>();
  let ownSpot = $state.raw<SeatSpot>();
  let tags = $state<{
    place(seat: number, spot: SeatSpot | undefined): void;
    hideOthers(): void;
  }>();
  let trouble = $state<Trouble>();
  const takesKeys = $derived(match.seat !== undefined && match.phase !== 'finished');

  function fail(error: unknown): void {
    trouble = error instanceof NoWebGl ? 'noWebGl' : 'broken';
    if (trouble === 'broken') reportError(error);
  }

  onMount(() => {
    let opened: BabylonStage<object> | undefined;
    try {
      stage = opened = new BabylonStage<object>(
        screen,
        settings.values,
        {
          onPlaced(next) {
            place = next;
            onshape(next.width / next.height);
          },
          onLocated(seat, spot) {
            if (seat === match.seat && match.phase === 'countdown') ownSpot = spot();
            tags?.place(seat, spot());
          },
          onContext: (lost) => (trouble = lost ? 'contextLost' : undefined),
        },
        match.seats.map(({ team }) => team),
      );
      const parts = { matchId, client, feed, sender, actions, stage, state: match, t: translate };
      const started = (session = new MatchSession({
        ...parts,
        sound: sounds.play.bind(sounds),
        preference: (wanted) => preferenceOf(settings.values, client.rules.id, wanted),
      }));
      const shown = stage;
      shown.onFrame(({ deltaMs }) => {
        const ring = started.analog?.tell(window, deltaMs, shown.pointAt.bind(shown));
        if (ring)
          shown.draw('circle', { ...ring, size: 0.4, lift: 0.5, color: shown.palette.text });
        tags?.hideOthers();
      });
      stage.run(() => started.nextFrame(), fail);
      stage.canvas.focus({ preventScroll: true });
    } catch (error) {
      fail(error);
    }
    return () => {
      session?.end();
      opened?.dispose();
    };
  });

  // The canvas outlives this match, so it is no part of the markup.
  $effect(() => {
    const canvas = stage?.canvas;
    canvas?.setAttribute('aria-label', t('game.playfield'));
    if (viewChecksum === undefined) canvas?.removeAttribute('data-view-checksum');
    else canvas?.setAttribute('data-view-checksum', String(viewChecksum));
  });
  $effect(() => watchLayout(screen, hud, (layout) => stage?.arrange(layout)));
  $effect(() => session?.watchPointer(screen));
  $effect(() => (takesKeys ? steer(devices, screen, controls, actions) : undefined));
</script>

<div class="screen" data-steered={takesKeys || undefined} bind:this={screen}></div>

{#if trouble}
  <TroubleNotice {trouble} />
{:else if place && session}
  {#if isParty(findGame(client.rules.id)?.manifest.metadata ?? {}, match.settings)}<NameTags
      seats={match.seats}
      own={match.seat}
      bind:this={tags}
    />{/if}
  <div
    class="field"
    style:left="{place.left}px"
    style:top="{place.top}px"
    style:width="{place.width}px"
    style:height="{place.height}px"
  >
    {@render children(session)}
  </div>
  {#if ownSpot && !tags && match.seat !== undefined && match.phase === 'countdown'}
    <YouTag seat={match.seat} spot={ownSpot} />
  {/if}
{/if}

<style>
  .screen,
  .screen > :global(canvas) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    outline: none;
    touch-action: none;
  }

  .field {
    position: absolute;
    container-type: size;
    pointer-events: none;
  }
</style>
