<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';

  interface Props {
    refusal: Refusal;
    /** Given while the server may still hold the seat. */
    onrejoin: (() => void) | undefined;
    onclose: () => void;
  }

  const { refusal, onrejoin, onclose }: Props = $props();
</script>

<Dialog title={t(onrejoin ? 'room.disconnected' : 'room.aborted')} tone="danger" {onclose}>
  <p>{tRefusal(refusal)}</p>
  <div class="actions">
    {#if onrejoin}<Button solid onclick={onrejoin}>{t('room.rejoin')}</Button>{/if}
    <Button tone="muted" onclick={onclose}>{t('room.chooseGame')}</Button>
  </div>
</Dialog>
