<script lang="ts">
  import type { TournamentMatch, TournamentView } from '#shared/protocol/tournaments';
  import Button from '../../components/button.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';
  import { readMatches } from '../../tournaments/tournament-calls.ts';
  import MatchCard from './match-card.svelte';

  interface Props {
    view: TournamentView;
    username: string;
    onpick: (match: TournamentMatch) => void;
  }
  const { view, username, onpick }: Props = $props();

  const PAGE = 48;
  const { api } = serverOf(getShell());
  const code = $derived(view.code);
  /** Undefined for the matches that the tournament itself brings, which stay up to date. */
  let page = $state<number>();
  const pages = $derived(Math.ceil(view.matchCount / PAGE));
  const earlier = new Remote(async () =>
    page === undefined ? undefined : readMatches(api, code, { limit: PAGE, offset: page * PAGE }),
  );
  const latest = $derived(
    view.format === 'arena'
      ? view.matches.toReversed()
      : view.matches.filter(({ status }) => status === 'live'),
  );
</script>

{#if earlier.refusal}<p role="alert">{tRefusal(earlier.refusal)}</p>{/if}
<ul>
  {#each earlier.value ?? latest as match (match.id)}<li>
      <MatchCard {match} {username} {onpick} />
    </li>{/each}
</ul>
{#if view.matchCount > latest.length}
  <div class="actions">
    {#if page === undefined}
      <Button tone="muted" onclick={() => (page = 0)}>
        {t('tournament.pages.all', { count: view.matchCount })}
      </Button>
    {:else}
      {const current = $derived(page)}
      <Button tone="muted" disabled={current === 0} onclick={() => (page = current - 1)}>
        {t('tournament.pages.earlier')}
      </Button>
      <span role="status">{t('tournament.pages.of', { page: current + 1, pages })}</span>
      <Button tone="muted" disabled={current + 1 >= pages} onclick={() => (page = current + 1)}>
        {t('tournament.pages.later')}
      </Button>
      <Button tone="muted" onclick={() => (page = undefined)}>
        {t('tournament.pages.latest')}
      </Button>
    {/if}
  </div>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11em, 1fr));
    gap: 0.5em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .actions {
    align-items: center;
    margin-block-start: 1rem;
  }
</style>
