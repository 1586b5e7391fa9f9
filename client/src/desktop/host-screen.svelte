<script lang="ts">
  import Button from '../components/button.svelte';
  import CopyLink from '../components/copy-link.svelte';
  import Dialog from '../components/dialog.svelte';
  import Page from '../components/page.svelte';
  import Panel from '../components/panel.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { SharedOrigin } from '../net/shared-origin.svelte.ts';
  import { Submission } from '../net/submission.svelte.ts';
  import NetworkChoice from '../screens/room/network-choice.svelte';
  import QrCode from '../screens/room/qr-code.svelte';
  import { getShell } from '../shell.ts';
  import type { Desktop } from './desktop.svelte.ts';
  import HostPanel from './host-panel.svelte';
  import { shortAddress } from './typed-address.ts';

  const { desktop }: { desktop: Desktop } = $props();
  const { router } = getShell();
  const { hosting } = $derived(desktop);
  const dashboard = new Submission();
  const stopping = new Submission();
  let asking = $state(false);

  function keep(): void {
    asking = false;
    stopping.clear();
  }

  function playAt(url: string): void {
    desktop.choose(url);
    router.go({ screen: 'play' });
  }

  async function stop(): Promise<void> {
    await desktop.stopHosting();
    router.replace({ screen: 'server' });
  }
</script>

<Page
  title={t(hosting ? 'desktop.hosting.title' : 'desktop.host.title')}
  back={{ screen: 'server' }}
  wide
>
  {#if hosting}
    {const { url, network, chat } = $derived(hosting)}
    {const origin = $derived(new SharedOrigin(url, network))}
    {const networkUrl = $derived(network.length > 0 ? origin.current : undefined)}
    <Panel tone="secondary" wide>
      <div class="board">
        {#if networkUrl}
          <div class="qr"><QrCode text={networkUrl} label={t('desktop.hosting.qr')} /></div>
        {/if}
        <div class="words">
          {#if networkUrl}
            <p class="call">{t('desktop.hosting.call')}</p>
            <p class="address neon">{shortAddress(networkUrl)}</p>
          {:else}
            <p class="call" role="status">{t('desktop.hosting.noNetwork')}</p>
          {/if}
          <p class="muted">{t('desktop.hosting.chat', { mode: t(`desktop.chat.${chat}`) })}</p>
          <CopyLink link={origin.current} label={t('desktop.hosting.link')} />
          <NetworkChoice {origin} />
          <div class="actions">
            <Button
              solid
              onclick={() => {
                playAt(url);
              }}
            >
              {t('desktop.hosting.play')}
            </Button>
            <Button
              tone="accent"
              onclick={() => dashboard.send(() => desktop.bridge.openDashboard())}
            >
              {t('desktop.hosting.dashboard')}
            </Button>
            <Button
              tone="accent"
              onclick={() => dashboard.send(() => desktop.bridge.openDashboard('games'))}
            >
              {t('desktop.hosting.games')}
            </Button>
            <Button tone="danger" onclick={() => (asking = true)}>
              {t('desktop.stop.button')}
            </Button>
          </div>
          {#if dashboard.refusal}<p role="alert">{t('desktop.hosting.noDashboard')}</p>{/if}
          {#if networkUrl}<p class="muted">{t('desktop.hosting.help')}</p>{/if}
        </div>
      </div>
    </Panel>
  {:else}
    <div class="start"><HostPanel {desktop} /></div>
  {/if}
</Page>

{#if asking && hosting}
  <Dialog title={t('desktop.stop.title')} tone="danger" onclose={keep}>
    <p>{t('desktop.stop.text')}</p>
    {#if stopping.refusal}<p role="alert">{t('errors.unexpected')}</p>{/if}
    <div class="actions">
      <Button onclick={keep}>{t('desktop.stop.keep')}</Button>
      <Button tone="danger" aria-disabled={stopping.sending} onclick={() => stopping.send(stop)}>
        {t('desktop.stop.button')}
      </Button>
    </div>
  </Dialog>
{/if}

<style>
  .board {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2rem;
  }

  .qr {
    width: min(28rem, 70dvh, 100%);
  }

  .words {
    container-type: inline-size;
    display: grid;
    flex: 1 1 24rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }

  .call {
    font-size: 1.5rem;
  }

  /* The longest address, of 21 characters, keeps to one line. */
  .address {
    font: 4.7cqi / 1.6 var(--font-arcade);
    overflow-wrap: anywhere;
    user-select: all;
  }

  .start {
    width: min(36rem, 100%);
    margin-inline: auto;
  }

  [role='alert'] {
    color: var(--danger);
  }
</style>
