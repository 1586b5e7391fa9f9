<script lang="ts">
  import type { Phase } from '#shared/protocol/phase';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { PracticeFeed } from '../../offline/practice-feed.ts';
  import { getShell } from '../../shell.ts';
  import EscapeButton from '../game/escape-button.svelte';

  interface Props {
    feed: PracticeFeed;
    /** Another dialog is in the place of this one. */
    covered: boolean;
    byKey: boolean;
    onagain: () => void;
    onchoose: () => void;
    onleave: () => void;
  }

  const { feed, covered, byKey, onagain, onchoose, onleave }: Props = $props();

  let phase = $state<Phase>();
  $effect(() => feed.onRoom((room) => (phase = room.phase)));
  $effect(pauseIfHidden);

  const shell = getShell();
  const isFrozen = $derived(typeof shell.ownClass?.frozen === 'string');
  $effect(() => {
    if (isFrozen && phase !== 'paused') pause();
  });

  function pause(): void {
    feed.pause();
  }

  function pauseIfHidden(): void {
    if (document.hidden) pause();
  }

  function resume(): void {
    feed.resume();
  }

  function resign(): void {
    feed.resign();
    feed.resume();
  }
</script>

<svelte:document onvisibilitychange={pauseIfHidden} />

<EscapeButton label={t('practice.pause')} tone="accent" {byKey} onpress={pause} />

{#if phase === 'paused' && !covered && !isFrozen}
  <Dialog title={t('game.paused')} onclose={resume}>
    <div class="actions">
      <Button solid onclick={resume}>{t('practice.resume')}</Button>
      <Button onclick={onagain}>{t('practice.restart')}</Button>
    </div>
    <div class="actions lesser">
      <Button tone="accent" onclick={onchoose}>{t('practice.change')}</Button>
      <Button tone="danger" onclick={resign}>{t('game.resign')}</Button>
      <Button tone="muted" onclick={onleave}>{t('game.leave')}</Button>
    </div>
  </Dialog>
{/if}

<style>
  .lesser {
    --button-height: 2.25rem;
    --button-text: 0.625rem;
  }
</style>
