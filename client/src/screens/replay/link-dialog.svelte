<script lang="ts">
  import Button from '../../components/button.svelte';
  import CopyLink from '../../components/copy-link.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { sharedOrigin } from '../../net/shared-origin.svelte.ts';
  import type { ReplayPlayer } from '../../replay/replay-player.ts';
  import { addressOf } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import NetworkChoice from '../room/network-choice.svelte';
  import { timeText } from './replay-text.ts';

  /** Milliseconds are fine enough to name any tick. */
  const DECIMALS = 3;

  const { player, onclose }: { player: ReplayPlayer; onclose: () => void } = $props();
  const origin = sharedOrigin(getShell());

  const { tick } = $derived(player.status);
  const at = $derived(Number((tick / player.ticksPerSecond).toFixed(DECIMALS)));
  const link = $derived(origin.current + addressOf({ screen: 'replay', id: player.replay.id, at }));
</script>

<Dialog title={t('replay.linkTitle')} {onclose}>
  <p>{t('replay.linkLabel', { time: timeText(player, tick) })}</p>
  <CopyLink {link} label={t('replay.link')} />
  <NetworkChoice {origin} />
  <div class="actions">
    <Button tone="muted" onclick={onclose}>{t('replay.close')}</Button>
  </div>
</Dialog>
