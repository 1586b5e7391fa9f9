<script lang="ts">
  import { getShell } from '../../shell.ts';
  import Button from '../../components/button.svelte';
  import { takeFocus } from '../../components/take-focus.ts';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import type { PlayerStatus, ReplayPlayer } from '../../replay/replay-player.ts';
  import { pressKey } from '../../replay/shortcuts.ts';
  import GameScreen from '../game/game-screen.svelte';
  import KeysDialog from './keys-dialog.svelte';
  import LinkDialog from './link-dialog.svelte';
  import ReplayCaption from './replay-caption.svelte';
  import { saveReplay } from './save-replay.ts';
  import SeekBar from './seek-bar.svelte';
  import TransportButtons from './transport-buttons.svelte';

  interface Props {
    player: ReplayPlayer;
    /** A file may come from another server, where no link of this one leads. */
    linkable: boolean;
    onopen: () => void;
  }

  const { player, linkable, onopen }: Props = $props();
  const { router } = getShell();
  const title = $derived(t('replay.titleOf', { game: tGame(player.replay.game)('title') }));

  let status: PlayerStatus = $derived(player.status);
  let dialog = $state<'link' | 'keys'>();

  $effect(() => player.onStatus((next) => (status = next)));

  function open(which: typeof dialog): void {
    if (status.playing) player.toggle();
    dialog = which;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    // A game's overlay may have used the key already.
    if (event.defaultPrevented) return;
    if (dialog || ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement) return;
    if (key === ' ' && target instanceof HTMLButtonElement) return;
    if (pressKey(player, key)) event.preventDefault();
  }
</script>

<svelte:head><title>{t('common.pageTitle', { title })}</title></svelte:head>
<svelte:window {onkeydown} />

<main>
  <h1 class="visually-hidden" tabindex="-1" {@attach takeFocus}>{title}</h1>
  <GameScreen gameId={player.replay.game} feed={player} username="" />
  <section aria-label={t('replay.controls')}>
    <SeekBar {player} tick={status.tick} />
    <div class="row">
      <TransportButtons {player} {status} />
      <ReplayCaption {player} tick={status.tick} />
      <div class="tools">
        {#if linkable}
          <Button
            tone="accent"
            onclick={() => {
              open('link');
            }}
          >
            {t('replay.link')}
          </Button>
        {/if}
        <Button
          tone="accent"
          onclick={() => {
            saveReplay(player.replay);
          }}
        >
          {t('replay.save')}
        </Button>
        <Button tone="accent" onclick={onopen}>{t('replay.open')}</Button>
        <Button
          tone="muted"
          onclick={() => {
            open('keys');
          }}
        >
          {t('replay.keys')}
        </Button>
        <Button
          tone="muted"
          onclick={() =>
            router.entry.isFollowing ? history.back() : router.go({ screen: 'menu' })}
        >
          {t('common.back')}
        </Button>
      </div>
    </div>
  </section>
</main>

{#if dialog === 'link'}
  <LinkDialog {player} onclose={() => (dialog = undefined)} />
{:else if dialog === 'keys'}
  <KeysDialog onclose={() => (dialog = undefined)} />
{/if}

<style>
  main {
    display: grid;
    grid-template: minmax(16rem, 1fr) auto / minmax(0, 1fr);
    height: 100dvh;
  }

  main > :global(.game) {
    height: 100%;
  }

  section {
    --button-height: 2.5rem;
    --button-text: 0.625rem;
    position: relative;
    padding: 0.25rem 0.75rem 0.625rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  .row,
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.375rem;
  }

  section :global(.button) {
    padding-inline: 0.55rem;
  }
</style>
