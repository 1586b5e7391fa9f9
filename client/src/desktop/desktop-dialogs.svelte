<script lang="ts">
  import Button from '../components/button.svelte';
  import Dialog from '../components/dialog.svelte';
  import { t, tGame } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';
  import type { Desktop } from './desktop.svelte.ts';
  import LinkPrompt from './link-prompt.svelte';

  const { desktop }: { desktop: Desktop } = $props();
  const { router } = getShell();

  function dismiss(): void {
    desktop.dismiss();
  }

  function hostAgain(): void {
    dismiss();
    router.go({ screen: 'host' });
  }
</script>

<LinkPrompt {desktop} />

{#if desktop.asking}
  {const asking = $derived(desktop.asking)}
  <Dialog title={tGame(asking.game)('title')} onclose={() => asking.answer(false)}>
    <p>{t('desktop.added.text', { server: desktop.serverUrl })}</p>
    <div class="actions">
      <Button tone="muted" onclick={() => asking.answer(false)}>{t('common.cancel')}</Button>
      <Button solid onclick={() => asking.answer(true)}>{t('desktop.added.agree')}</Button>
    </div>
  </Dialog>
{:else if desktop.lost}
  <Dialog title={t('desktop.lost.title')} tone="danger" onclose={dismiss}>
    <p>{t('desktop.lost.text')}</p>
    <div class="actions">
      <Button tone="muted" onclick={dismiss}>{t('replay.close')}</Button>
      <Button solid onclick={hostAgain}>{t('desktop.lost.again')}</Button>
    </div>
  </Dialog>
{:else if desktop.exiting}
  <Dialog title={t('desktop.stop.title')} tone="danger" onclose={dismiss}>
    <p>{t('desktop.stop.text')}</p>
    <div class="actions">
      <Button onclick={dismiss}>{t('desktop.stop.keep')}</Button>
      <Button
        tone="danger"
        onclick={() => {
          desktop.bridge.exit();
        }}
      >
        {t('desktop.stop.exit')}
      </Button>
    </div>
  </Dialog>
{/if}
