<script lang="ts">
  import { keepsake } from '../../routing/keepsake.ts';
  import type { OpenedReplay } from '../../replay/open-replay.ts';
  import { untrack } from 'svelte';
  import type { GameClient } from '#shared/bridge/game-client';
  import type { BotLevel } from '#shared/kit/bot';
  import type { Manifest } from '#shared/kit/manifest';
  import type { Replay } from '#shared/protocol/matches';
  import { findGame } from '../../catalogue/games.svelte.ts';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { takeFocus } from '../../components/take-focus.ts';
  import { refusalOfLoadout } from '../../loadouts/refusal-of-loadout.ts';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import {
    OfflineMatch,
    type PracticeSetup,
    type SavedPractice,
  } from '../../offline/offline-match.ts';
  import { PracticeFeed, type PracticeEnd } from '../../offline/practice-feed.ts';
  import type { Route } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import GameScreen from '../game/game-screen.svelte';
  import { settingValues } from '../new-room/setting-fields.ts';
  import { saveReplay } from '../replay/save-replay.ts';
  import ResultDialog from '../room/result-dialog.svelte';
  import PauseControl from './pause-control.svelte';

  interface Props {
    manifest: Manifest;
    client: GameClient;
    level: BotLevel;
    back: Route;
  }

  const { manifest, client, level, back }: Props = $props();
  const shell = getShell();
  const username = shell.session.account?.username ?? t('common.player');
  const title = $derived(t('practice.titleOf', { game: tGame(manifest.id)('title') }));

  const kept = keepsake<SavedPractice>(shell, 'practice');
  let setup: PracticeSetup = $state.raw(
    untrack(() => ({
      level,
      bots: manifest.metadata.minPlayers - 1,
      package: findGame(manifest.id)?.hash,
      settings: settingValues(client.rules.settings.parse({})),
    })),
  );
  let end = $state.raw<PracticeEnd>();
  let choosing = $state(false);
  let feed = $state.raw(untrack(() => resumed() ?? newFeed()));

  $effect(() => {
    const current = feed;
    return () => {
      keep(current);
      current?.close();
    };
  });

  function keep(current = feed): void {
    kept.value = current?.offline.save();
  }

  function feedOf(offline: OfflineMatch): PracticeFeed {
    return new PracticeFeed(offline, (ended) => {
      end = ended;
      if (ended.kind === 'failed') reportError(ended.error);
    });
  }

  /** After a reload, Back or Forward. A match that these rules can no longer play is left. */
  function resumed(): PracticeFeed | undefined {
    const saved = kept.value;
    if (saved?.record.game !== manifest.id) return undefined;
    try {
      const offline = new OfflineMatch(client, saved.setup, username, saved);
      ({ setup } = saved);
      return feedOf(offline);
    } catch {
      return undefined;
    }
  }

  /** There is none while the chosen loadout is refused, and then the setup is shown. */
  function newFeed(): PracticeFeed | undefined {
    const loadout = shell.loadouts.of(manifest.id)?.request;
    if (refusalOfLoadout(client, loadout, setup.settings)) return undefined;
    return feedOf(new OfflineMatch(client, { ...setup, loadout }, username));
  }

  function start(chosen: PracticeSetup): void {
    setup = chosen;
    end = undefined;
    choosing = false;
    feed = newFeed();
    shell.router.replace({ screen: 'practice', game: manifest.id, level: chosen.level });
  }

  function again(): void {
    start(setup);
  }

  function choose(): void {
    choosing = true;
  }

  function leave(): void {
    shell.router.go(back);
  }

  function watch(replay: Replay): void {
    shell.router.go({ screen: 'replayFile' });
    keepsake<OpenedReplay>(shell, 'replay').value = { data: replay, fileName: '' };
  }
</script>

<svelte:window onpagehide={() => keep()} />
<svelte:document onvisibilitychange={() => keep()} />
<svelte:head><title>{t('common.pageTitle', { title })}</title></svelte:head>

<main>
  <h1 class="visually-hidden" tabindex="-1" {@attach takeFocus}>{title}</h1>
  {#key feed}
    {#if feed}
      {const current = $derived(feed)}
      <GameScreen gameId={manifest.id} feed={current} {username}>
        {#snippet tools(byKey: boolean)}
          <PauseControl
            feed={current}
            {byKey}
            covered={choosing}
            onagain={again}
            onchoose={choose}
            onleave={leave}
          />
        {/snippet}
      </GameScreen>{/if}
  {/key}
</main>

{#if choosing || !feed}
  {#await import('./setup-dialog.svelte') then { default: SetupDialog }}
    <SetupDialog
      {manifest}
      game={client}
      {setup}
      onstart={start}
      onclose={feed ? () => (choosing = false) : leave}
    />
  {/await}
{:else if end?.kind === 'result'}
  {const replay = $derived(end.replay)}
  <ResultDialog result={replay.result} {username} onleave={leave}>
    {#snippet nextMatch()}
      <Button solid onclick={again}>{t('result.again')}</Button>
      <Button onclick={choose}>{t('practice.change')}</Button>
    {/snippet}
    {#snippet onward()}
      <Button
        tone="accent"
        onclick={() => {
          watch(replay);
        }}
      >
        {t('result.replay')}
      </Button>
      <Button
        tone="accent"
        onclick={() => {
          saveReplay(replay);
        }}
      >
        {t('practice.save')}
      </Button>
    {/snippet}
  </ResultDialog>
{:else if end}
  <Dialog title={t('room.aborted')} tone="danger" onclose={leave}>
    <p>{t('errors.match_failed')}</p>
    <div class="actions">
      <Button solid onclick={again}>{t('result.again')}</Button>
      <Button tone="muted" onclick={leave}>{t('result.games')}</Button>
    </div>
  </Dialog>
{/if}
