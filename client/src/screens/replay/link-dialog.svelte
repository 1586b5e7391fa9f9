<script lang="ts">
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { ReplayPlayer } from '../../replay/replay-player.ts';
  import { addressOf } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import { timeText } from './replay-text.ts';

  /** Milliseconds are fine enough to name any tick. */
  const DECIMALS = 3;

  const { player, onclose }: { player: ReplayPlayer; onclose: () => void } = $props();
  const { serverUrl } = getShell();

  const { tick } = $derived(player.status);
  const at = $derived(Number((tick / player.ticksPerSecond).toFixed(DECIMALS)));
  const link = $derived(serverUrl + addressOf({ screen: 'replay', id: player.replay.id, at }));
  let field: HTMLInputElement;
  let copied = $state<boolean>();

  function copy(): void {
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no clipboard API.
    copied = document.execCommand('copy');
  }
</script>

<Dialog title={t('replay.linkTitle')} {onclose}>
  <label>
    {t('replay.linkLabel', { time: timeText(player, tick) })}
    <input bind:this={field} readonly value={link} />
  </label>
  <p role="status" class="muted">
    {#if copied !== undefined}{t(copied ? 'replay.copied' : 'replay.copyByHand')}{/if}
  </p>
  <div class="actions">
    <Button solid onclick={copy}>{t('replay.copy')}</Button>
    <Button tone="muted" onclick={onclose}>{t('replay.close')}</Button>
  </div>
</Dialog>

<style>
  input {
    width: 100%;
    margin-top: 0.75rem;
    padding: 0.6rem;
    border: 1px solid var(--muted);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--text);
    font-size: 0.875rem;
  }

  p {
    min-height: 1lh;
  }
</style>
