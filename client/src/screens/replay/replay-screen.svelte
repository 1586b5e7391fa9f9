<script lang="ts">
  import { keepsake } from '../../routing/keepsake.ts';
  import type { OpenedReplay } from '../../replay/open-replay.ts';
  import { untrack } from 'svelte';
  import * as z from 'zod';
  import { ReplayFault } from '#shared/replay/faults';
  import Backdrop from '../../components/backdrop.svelte';
  import Button from '../../components/button.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import Panel from '../../components/panel.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import { refusalOf } from '../../net/failure.ts';
  import { serverOf } from '../../net/server.ts';
  import { openReplay, readChosenFile } from '../../replay/open-replay.ts';
  import type { ReplayPlayer } from '../../replay/replay-player.ts';
  import type { RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import ReplayViewer from './replay-viewer.svelte';

  type Showing =
    | { kind: 'invitation' | 'loading' }
    | { kind: 'problem'; message: string; fileName: string | undefined }
    | { kind: 'replay'; player: ReplayPlayer; fromFile: boolean };

  const { route }: { route: RouteTo<'replay' | 'replayFile'> } = $props();
  const shell = getShell();

  let showing = $state.raw<Showing>({ kind: 'invitation' });
  let picker: HTMLInputElement;
  /** The change of address that a chosen file makes is no reason to show another. */
  let isChoosing = false;
  let opening: AbortController | undefined;

  async function show(
    data: Promise<unknown>,
    from: { fileName?: string; at?: number },
  ): Promise<void> {
    opening?.abort();
    const { signal } = (opening = new AbortController());
    showing = { kind: 'loading' };
    try {
      const player = await openReplay(await data, signal);
      // A link to a moment holds still on it.
      if (from.at === undefined) player.toggle();
      else player.skip(from.at);
      showing = { kind: 'replay', player, fromFile: from.fileName !== undefined };
    } catch (error) {
      if (signal.aborted) return;
      const message =
        error instanceof ReplayFault
          ? t(`replay.faults.${error.code}`, error.details)
          : tRefusal(refusalOf(error));
      showing = { kind: 'problem', message, fileName: from.fileName };
    }
  }

  function showLinked({ id, at }: RouteTo<'replay'>): void {
    const path = `/api/matches/${encodeURIComponent(id)}/replay`;
    void show(serverOf(shell).api.call('GET', path, z.unknown()), { at });
  }

  function showFile(file: File | undefined): void {
    if (!file) return;
    isChoosing = true;
    shell.router.go({ screen: 'replayFile' });
    const [kept, fileName] = [keepsake<OpenedReplay>(shell, 'replay'), file.name];
    void show(
      readChosenFile(file).then((data) => (kept.value = { data, fileName }).data),
      { fileName },
    );
  }

  function choose(): void {
    // Or choosing the same file again would be no change.
    picker.value = '';
    picker.click();
  }

  $effect(() => {
    const shown = route;
    untrack(() => {
      const kept = keepsake<OpenedReplay>(shell, 'replay').value;
      if (shown.screen === 'replay') showLinked(shown);
      else if (isChoosing) isChoosing = false;
      else if (kept) void show(Promise.resolve(kept.data), kept);
      else showing = { kind: 'invitation' };
    });
  });
  $effect(() => () => opening?.abort());
</script>

<svelte:window
  ondragover={(event) => {
    event.preventDefault();
  }}
  ondrop={(event) => {
    event.preventDefault();
    showFile(event.dataTransfer?.files[0]);
  }}
/>

<input
  bind:this={picker}
  type="file"
  hidden
  aria-label={t('replay.file')}
  onchange={() => {
    showFile(picker.files?.[0]);
  }}
/>

{#if showing.kind === 'replay'}
  <ReplayViewer player={showing.player} linkable={!showing.fromFile} onopen={choose} />
{:else}
  <Backdrop />
  <Page title={t('replay.title')}>
    {#if showing.kind === 'loading'}
      <LoadingState message={t('replay.checking')} />
    {:else}
      <Panel tone={showing.kind === 'problem' ? 'danger' : 'accent'}>
        {#if showing.kind === 'problem'}
          {#if showing.fileName}<bdi class="muted">{showing.fileName}</bdi>{/if}
          <p role="alert">{showing.message}</p>
        {:else}
          <p>{t('replay.invitation')}</p>
        {/if}
        <div class="actions">
          {#if route.screen === 'replay'}
            <Button
              solid
              onclick={() => {
                showLinked(route);
              }}
            >
              {t('common.retry')}
            </Button>
          {/if}
          <Button solid={route.screen !== 'replay'} onclick={choose}>{t('replay.choose')}</Button>
        </div>
      </Panel>
    {/if}
  </Page>
{/if}

<style>
  bdi {
    overflow-wrap: anywhere;
  }
</style>
