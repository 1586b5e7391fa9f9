<script lang="ts">
  import { untrack } from 'svelte';
  import EmptyState from '../../components/empty-state.svelte';
  import LoadFailure from '../../components/load-failure.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import { pageLoader } from '../../catalogue/games.svelte.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import { followLinksIn } from '../../routing/follow-link.ts';
  import { gamesRoute, type RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import BotMatchDialog from './bot-match-dialog.svelte';
  import { Desk } from './desk.svelte.ts';

  const { route }: { route: RouteTo<'gamePage'> } = $props();
  const shell = getShell();

  // This component lasts for one page.
  const from = untrack(() => route);
  const desk = new Desk(shell, from.game);
  const loading = pageLoader(from.game, from.page)?.();
</script>

<Page
  title={loading ? desk.t(`pages.${from.page}`) : t('common.notFound')}
  back={gamesRoute(desk.online)}
>
  {#if loading}
    {#await loading}
      <LoadingState />
    {:then GamePage}
      <div {@attach followLinksIn(shell.router.visit.bind(shell.router))}><GamePage {desk} /></div>
    {:catch}
      <LoadFailure />
    {/await}
  {:else}
    <EmptyState message={t('errors.not_found')} />
  {/if}
</Page>

{#if desk.wanted}
  <BotMatchDialog {from} match={desk.wanted} onclose={() => (desk.wanted = undefined)} />
{/if}
