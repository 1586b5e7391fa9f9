<script lang="ts">
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';
  import EscapeButton from './escape-button.svelte';

  interface Props {
    mayResign: boolean;
    /** It has been asked for, and the server has yet to show it. */
    isResigning: boolean;
    byKey: boolean;
    onresign: () => void;
    onleave: () => void;
  }

  const { mayResign, isResigning, byKey, onresign, onleave }: Props = $props();

  let asking = $state(false);
  const way = $derived(mayResign ? 'resign' : 'leave');

  const { router } = getShell();
  $effect(() => (mayResign ? router.guard(() => (asking = true)) : undefined));

  function askOnUnload(event: BeforeUnloadEvent): void {
    if (mayResign) event.preventDefault();
  }

  function confirm(): void {
    asking = false;
    if (mayResign) onresign();
    else onleave();
  }
</script>

<svelte:window onbeforeunload={askOnUnload} />

<EscapeButton
  label={t(mayResign && isResigning ? 'game.resigning' : `game.${way}`)}
  tone="danger"
  {byKey}
  onpress={() => (asking = true)}
/>

{#if asking}
  <Dialog title={t(`game.confirm.${way}Title`)} tone="danger" onclose={() => (asking = false)}>
    <p>{t(`game.confirm.${way}Text`)}</p>
    <div class="actions">
      <Button onclick={() => (asking = false)}>{t('game.confirm.stay')}</Button>
      <Button tone="danger" onclick={confirm}>{t(`game.${way}`)}</Button>
    </div>
  </Dialog>
{/if}
