<script lang="ts">
  import EmptyState from '../../components/empty-state.svelte';
  import ErrorState from '../../components/error-state.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import type { RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import AchievementsPanel from './achievements-panel.svelte';
  import GamesPanel from './games-panel.svelte';
  import HistoryPanel from './history-panel.svelte';
  import { profileOf } from './profile-calls.ts';
  import ProfileCard from './profile-card.svelte';
  import RatingPanel from './rating-panel.svelte';

  const { route }: { route: RouteTo<'profile'> } = $props();
  const { api } = serverOf(getShell());
  // Derived, so that turning a page of the history does not load the profile again.
  const asked = $derived(route.username);
  const profile = new Remote(() => profileOf(api, asked));
</script>

<Page title={t('profile.title')}>
  {#if profile.refusal?.code === 'player_not_found'}
    <EmptyState message={tRefusal(profile.refusal)}>
      <LinkButton to={{ screen: 'leaderboard' }} solid>{t('menu.leaderboard')}</LinkButton>
    </EmptyState>
  {:else if profile.refusal}
    <ErrorState refusal={profile.refusal} onretry={profile.retry} />
  {:else if profile.value}
    {const { username, games, achievements } = $derived(profile.value)}
    <ProfileCard profile={profile.value} />
    <div class="pair">
      <RatingPanel {api} {username} games={Object.keys(games)} />
      <GamesPanel {games} />
    </div>
    <HistoryPanel {api} {username} page={route.page ?? 1} />
    <AchievementsPanel {achievements} />
  {:else}
    <LoadingState />
  {/if}
</Page>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    gap: 1.5rem;
  }
</style>
