<script lang="ts">
  import Button from '../components/button.svelte';
  import LinkButton from '../components/link-button.svelte';
  import Page from '../components/page.svelte';
  import TitledPanel from '../components/titled-panel.svelte';
  import QuickForm from '../lobby/quick-form.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { parseRoute, type Route, type RouteTo } from '../routing/route.ts';
  import { getShell } from '../shell.ts';
  import type { Desktop } from './desktop.svelte.ts';
  import { findServer } from './find-server.ts';
  import HostPanel from './host-panel.svelte';
  import NearbyServers from './nearby-servers.svelte';
  import ServerRow from './server-row.svelte';
  import { readAddress, shortAddress } from './typed-address.ts';

  const { desktop, route }: { desktop: Desktop; route: RouteTo<'server'> } = $props();
  const { router } = getShell();
  let checking = $state<string>();
  let recentPart: HTMLElement;
  /** Only the latest try counts, and none once the screen is left. */
  let latest: object | undefined;
  $effect(() => () => (latest = undefined));

  async function connect(
    origins: string[],
    address: string,
    to?: Route,
  ): Promise<string | undefined> {
    const attempt = (latest = {});
    checking = address;
    const found = await findServer(origins);
    if (attempt !== latest) return undefined;
    checking = undefined;
    if ('problem' in found) return t(`desktop.problems.${found.problem}`, { address });
    const next = to ?? route.next ?? { screen: 'play' };
    desktop.choose(found.origin);
    router.replace(next);
    return undefined;
  }

  function join(origin: string): Promise<string | undefined> {
    return connect([origin], shortAddress(origin));
  }

  async function submit(text: string): Promise<string | undefined> {
    const typed = readAddress(text);
    if (!typed) return t('desktop.problems.notAnAddress');
    const linked = parseRoute(typed.path);
    const leadsOn = linked.screen !== 'menu' && linked.screen !== 'notFound';
    return connect(typed.origins, text, leadsOn ? linked : undefined);
  }

  function forget(origin: string): void {
    // The button goes with its row, and must not take the focus with it.
    recentPart.focus();
    desktop.forget(origin);
  }
</script>

<Page title={t('desktop.title')}>
  <div class="panels">
    <TitledPanel title={t('desktop.typed.title')} tone="accent">
      <p>{t('desktop.typed.hint')}</p>
      <QuickForm label={t('desktop.typed.label')} action={t('desktop.typed.action')} {submit} />
      <p class="checking muted" role="status">
        {checking === undefined ? '' : t('desktop.checking', { address: checking })}
      </p>
    </TitledPanel>
    <HostPanel {desktop} />
    <NearbyServers {desktop} {join} />
    <TitledPanel title={t('desktop.recent.title')} tone="accent">
      <div class="recent" tabindex="-1" bind:this={recentPart}>
        {#if desktop.recent.length > 0}
          <ul class="rows">
            {#each desktop.recent as origin (origin)}
              <ServerRow {desktop} {origin} {join}>
                <Button
                  tone="muted"
                  aria-label={t('desktop.recent.removeOne', { address: shortAddress(origin) })}
                  onclick={() => {
                    forget(origin);
                  }}
                >
                  {t('desktop.recent.remove')}
                </Button>
              </ServerRow>
            {/each}
          </ul>
        {:else}
          <p class="muted">{t('desktop.recent.none')}</p>
        {/if}
      </div>
    </TitledPanel>
  </div>
  <div class="actions">
    <LinkButton to={{ screen: 'practiceGames' }} tone="muted">{t('desktop.practise')}</LinkButton>
    <LinkButton to={{ screen: 'replayFile' }} tone="muted">{t('play.openReplay')}</LinkButton>
  </div>
</Page>

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    gap: 1.5rem;
  }

  .checking {
    overflow-wrap: anywhere;
  }

  .recent {
    outline: none;
  }
</style>
