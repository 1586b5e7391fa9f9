<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import type { Role } from '#shared/protocol/rooms';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import { mayRejoin, mayWatch } from './room-access.ts';

  interface Props {
    refusal: Refusal;
    role: Role;
    onreenter: (role: Role) => void;
    onleave: () => void;
  }

  const { refusal, role, onreenter, onleave }: Props = $props();
  const seatLost = $derived(mayWatch(refusal));

  function reenter(): void {
    onreenter(seatLost ? 'spectator' : role);
  }
</script>

<Dialog title={t('room.disconnected')} tone="danger" onclose={onleave}>
  <p>{seatLost ? t('room.seatLost') : tRefusal(refusal)}</p>
  <div class="actions">
    {#if seatLost || mayRejoin(refusal)}
      <Button solid onclick={reenter}>{t(seatLost ? 'room.watch' : 'room.rejoin')}</Button>
    {/if}
    <Button tone="muted" onclick={onleave}>{t('room.chooseGame')}</Button>
  </div>
</Dialog>
