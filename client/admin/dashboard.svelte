<script lang="ts">
  import { untrack } from 'svelte';
  import builtIn from 'virtual:game-listings';
  import { adminServerShape } from '#shared/protocol/admin';
  import { adminGamesShape } from '#shared/protocol/packages';
  import { bundlesOf, listingOf } from '../src/catalogue/listed-game.ts';
  import Button from '../src/components/button.svelte';
  import { takeFocus } from '../src/components/take-focus.ts';
  import { setGameBundles } from '../src/locales/translate.svelte.ts';
  import { Submission } from '../src/net/submission.svelte.ts';
  import type { Place } from './address.ts';
  import type { AdminSession } from './admin-session.svelte.ts';
  import { setDashboard } from './dashboard-context.ts';
  import Audit from './logs/audit.svelte';
  import Telemetry from './logs/telemetry.svelte';
  import { History } from './overview/history.svelte.ts';
  import Overview from './overview/overview.svelte';
  import Fault from './parts/fault.svelte';
  import StatusToast from './parts/status-toast.svelte';
  import Cheats from './players/cheats.svelte';
  import Players from './players/players.svelte';
  import ReportQueue from './players/report-queue.svelte';
  import { Polled } from './polled.svelte.ts';
  import Announce from './publish/announce.svelte';
  import Content from './publish/content.svelte';
  import Games from './publish/games.svelte';
  import Rooms from './rooms/rooms.svelte';
  import Tournaments from './rooms/tournaments.svelte';
  import SectionLinks from './section-links.svelte';
  import { t } from './text.ts';

  const SERVER_INTERVAL_MS = 60_000;

  interface Props {
    session: AdminSession;
    place: Place;
    highContrast: boolean;
  }

  const { session: given, place, highContrast }: Props = $props();
  const session = untrack(() => given);
  // Kept here, so that the charts go on while another section is open.
  const history = new History(session);
  const signingOut = new Submission();
  let said = $state.raw<{ text: string }>();
  const title = $derived(t(`admin.sections.${place.section}`));

  const games = new Polled(session, adminGamesShape, () => '/admin/games', SERVER_INTERVAL_MS);
  $effect(() => {
    const all = [...builtIn, ...(games.value?.added.map(listingOf) ?? [])];
    void setGameBundles((language) => bundlesOf(all, language));
  });

  setDashboard({
    session,
    server: new Polled(session, adminServerShape, () => '/admin/server', SERVER_INTERVAL_MS),
    say: (text) => (said = { text }),
  });
</script>

<svelte:head><title>{t('common.pageTitle', { title })}</title></svelte:head>

<header>
  <p class="neon">{t('admin.title')}</p>
  <Button tone="muted" onclick={() => signingOut.send(() => session.signOut())}>
    {t('admin.signOut')}
  </Button>
</header>
<Fault refusal={signingOut.refusal} />
{#each games.value?.broken ?? [] as broken (broken.id)}<p role="alert">
    {t('admin.games.broken', broken)}
  </p>{/each}
<SectionLinks current={place.section} />
{#key place}
  <main class="stack">
    <h1 class="neon" tabindex="-1" {@attach takeFocus}>{title}</h1>
    {#if place.section === 'overview'}
      <Overview {history} {highContrast} />
    {:else if place.section === 'rooms'}
      <Rooms />
    {:else if place.section === 'tournaments'}
      <Tournaments />
    {:else if place.section === 'players'}
      <Players initialSearch={place.search} />
    {:else if place.section === 'reports'}
      <ReportQueue />
    {:else if place.section === 'cheats'}
      <Cheats />
    {:else if place.section === 'announce'}
      <Announce />
    {:else if place.section === 'games'}
      <Games {games} />
    {:else if place.section === 'content'}
      <Content />
    {:else if place.section === 'telemetry'}
      <Telemetry />
    {:else}
      <Audit />
    {/if}
  </main>
{/key}
<StatusToast {said} />

<style>
  header {
    --button-height: 2.25rem;
    --button-text: 0.625rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
  }

  header p {
    font: min(1.25rem, 5vw) / 1.4 var(--font-arcade);
  }

  h1 {
    --tone: var(--secondary);
    font-size: min(1.125rem, 5vw);
  }
</style>
