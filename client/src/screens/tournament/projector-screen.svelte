<script lang="ts">
  import Button from '../../components/button.svelte';
  import EmptyState from '../../components/empty-state.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import { takeFocus } from '../../components/take-focus.ts';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import { sharedOrigin } from '../../net/shared-origin.svelte.ts';
  import { addressOf, type RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import { followTournament } from '../../tournaments/followed-tournament.svelte.ts';
  import NetworkChoice from '../room/network-choice.svelte';
  import QrCode from '../room/qr-code.svelte';
  import ArenaClock from './arena-clock.svelte';
  import { describe } from './describe.svelte.ts';
  import EntrantList from './entrant-list.svelte';
  import Podium from './podium.svelte';
  import ProjectorBoard from './projector-board.svelte';

  const { route }: { route: RouteTo<'projector'> } = $props();
  const shell = getShell();
  const followed = followTournament(shell, () => route.code);
  const { view, trouble, refusal } = $derived(followed);
  const title = $derived(view?.name ?? t('tournament.projector'));
  /** The latest to enter, who are the ones looking for their names. */
  const MAX_NAMES = 60;
  const origin = sharedOrigin(shell);
</script>

<svelte:head><title>{t('common.pageTitle', { title })}</title></svelte:head>

<main>
  <header>
    <LinkButton to={{ screen: 'tournament', code: route.code }} tone="muted">
      {t('common.back')}
    </LinkButton>
    <!-- The Start button goes with the entry, and must not take the focus with it. -->
    {#key view?.status === 'open'}<h1 class="neon" tabindex="-1" {@attach takeFocus}>
        {title}
      </h1>{/key}
    <p
      class={['muted', { 'visually-hidden': view?.status === 'running' && !refusal }]}
      role="status"
    >
      {#if view && refusal}{tRefusal(refusal)}{:else if view?.status === 'paused'}{t(
          'tournament.news.paused',
        )}{:else if view}{describe(view)}{/if}
    </p>
    {#if view?.status === 'running' || view?.status === 'paused'}
      {#if view.entryOpen}
        <p class="late">
          {t('tournament.joinAt', { address: origin.current.replace(/^http:\/\//, '') })}
          <b class="code neon">{view.code}</b>
        </p>
      {/if}
      {#if view.clock}<div class="clock"><ArenaClock clock={view.clock} /></div>{/if}
    {/if}
  </header>
  {#if !view}
    {#if trouble}<EmptyState message={tRefusal(trouble)} />{:else}<LoadingState />{/if}
  {:else if view.status === 'open'}
    <div class="entry">
      <div class="call">
        <p>{t('tournament.howToJoin', { address: origin.current.replace(/^http:\/\//, '') })}</p>
        <p class="code neon">{view.code}</p>
        <div class="qr">
          <QrCode
            text={origin.current +
              addressOf({ screen: 'tournament', code: view.code, enter: true })}
            label={t('tournament.share.qr')}
          />
        </div>
        <div class="network"><NetworkChoice {origin} /></div>
      </div>
      <div class="entrants">
        <h2 class="neon">{t('tournament.entrants', { count: view.entrants.length })}</h2>
        <EntrantList entrants={view.entrants.slice(-MAX_NAMES)} />
        {#if view.host === shell.session.account?.username}
          <Button solid onclick={() => followed.act('start')}>{t('tournament.host.start')}</Button>
        {/if}
      </div>
    </div>
  {:else if view.status === 'finished'}
    <div class="ending"><Podium standings={view.standings} /></div>
  {:else if view.status === 'cancelled'}
    <EmptyState message={t('tournament.news.cancelled')} />
  {:else}
    <ProjectorBoard {view} />
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 1rem;
    min-height: 100dvh;
    padding: 1rem 1.25rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem 1.5rem;
  }

  h1 {
    font-size: min(1.5rem, 6vw);
    overflow-wrap: anywhere;
  }

  .entry {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(30rem, 100%), 1fr));
    align-items: center;
    gap: 2rem;
  }

  .call,
  .entrants {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 1.25rem;
    overflow-wrap: anywhere;
  }

  .call {
    font-size: 1.75rem;
    text-align: center;
  }

  .entrants {
    justify-items: start;
    font-size: 1.125rem;
  }

  h2 {
    --tone: var(--accent);
    font-size: min(1.25rem, 5vw);
  }

  .code {
    --tone: var(--secondary);
    font: min(4.5rem, 12vw) / 1.2 var(--font-arcade);
    letter-spacing: 0.1em;
  }

  .late {
    display: grid;
    justify-items: center;
    font-size: 1.125rem;
    overflow-wrap: anywhere;
  }

  .late .code,
  .clock {
    font-size: min(6vh, 9vw);
  }

  .qr {
    width: min(17rem, 70vw);
  }

  .network {
    max-width: 100%;
    font-size: 1rem;
  }

  .network:empty {
    display: none;
  }

  .ending {
    align-self: center;
    font-size: min(2rem, 4vw);
  }
</style>
