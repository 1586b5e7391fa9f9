<script lang="ts">
  import Button from '../../components/button.svelte';
  import ErrorState from '../../components/error-state.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { Api } from '../../net/api.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import { getShell } from '../../shell.ts';
  import MatchRow from './match-row.svelte';
  import { historyOf } from './profile-calls.ts';

  const { api, username, page }: { api: Api; username: string; page: number } = $props();
  const { router } = getShell();
  const history = new Remote(() => historyOf(api, username, page));
  const more = $derived(history.value?.more === true);

  function turnTo(wanted: number): void {
    router.replace({ screen: 'profile', username, page: wanted });
  }

  // An address past the last page leads to the first.
  $effect(() => {
    if (page > 1 && !history.loading && history.value?.matches.length === 0) turnTo(1);
  });
</script>

<TitledPanel title={t('profile.history.title')}>
  {#snippet aside()}
    {#if more || page > 1}
      <nav aria-label={t('leaderboard.pages')}>
        <Button
          tone="muted"
          aria-disabled={page <= 1}
          onclick={() => {
            if (page > 1) turnTo(page - 1);
          }}
        >
          {t('profile.history.newer')}
        </Button>
        <p role="status">{t('profile.history.page', { page })}</p>
        <Button
          tone="muted"
          aria-disabled={!more}
          onclick={() => {
            if (more && !history.loading) turnTo(page + 1);
          }}
        >
          {t('profile.history.older')}
        </Button>
      </nav>
    {/if}
  {/snippet}
  {#if history.refusal}
    <ErrorState refusal={history.refusal} onretry={history.retry} />
  {:else if history.value?.matches.length}
    <ol aria-busy={history.loading}>
      {#each history.value.matches as match (match.id)}<MatchRow {match} {username} />{/each}
    </ol>
  {:else if history.loading}
    <LoadingState />
  {:else}
    <p class="muted">{t('profile.history.empty')}</p>
  {/if}
</TitledPanel>

<style>
  nav {
    --button-height: 2.25rem;
    --button-text: 0.625rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.75rem;
  }

  ol {
    display: grid;
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  [aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 200ms 200ms;
  }
</style>
