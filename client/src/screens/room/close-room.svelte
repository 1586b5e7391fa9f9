<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Refusal } from '#shared/kit/rules';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import { refusalOf } from '../../net/failure.ts';
  import { closeRoom } from '../../net/room-calls.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';

  interface Props {
    code: string;
    onclosed: () => void;
    /** The id of what names the room, where several are listed. */
    describedBy?: string;
    /** The button's label. */
    children: Snippet;
  }

  const { code, onclosed, describedBy, children }: Props = $props();
  const { api } = serverOf(getShell());

  let asking = $state(false);
  let refusal = $state.raw<Refusal>();

  function keep(): void {
    asking = false;
    refusal = undefined;
  }

  async function close(): Promise<void> {
    try {
      await closeRoom(api, code);
      onclosed();
    } catch (error) {
      refusal = refusalOf(error);
    }
  }
</script>

<Button tone="danger" aria-describedby={describedBy} onclick={() => (asking = true)}>
  {@render children()}
</Button>

{#if asking}
  <Dialog title={t('room.close.title')} tone="danger" onclose={keep}>
    <p>{t('room.close.text', { code })}</p>
    {#if refusal}<p role="alert" style:color="var(--danger)">{tRefusal(refusal)}</p>{/if}
    <div class="actions">
      <Button onclick={keep}>{t('common.cancel')}</Button>
      <Button tone="danger" onclick={close}>{t('room.close.button')}</Button>
    </div>
  </Dialog>
{/if}
