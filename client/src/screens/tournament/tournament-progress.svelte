<script lang="ts">
  import Dialog from '../../components/dialog.svelte';
  import type { TournamentMatch, TournamentView } from '#shared/protocol/tournaments';
  import Button from '../../components/button.svelte';
  import { saveFile } from '../../components/save-file.ts';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { FollowedTournament } from '../../tournaments/followed-tournament.svelte.ts';
  import { isKnockout, treesOf } from '../../tournaments/rounds.ts';
  import { STANDINGS_COLUMNS, standingsCsv } from '../../tournaments/standings-csv.ts';
  import BracketTree from './bracket-tree.svelte';
  import MatchDialog from './match-dialog.svelte';
  import MatchPages from './match-pages.svelte';
  import StandingsTable from './standings-table.svelte';

  const {
    followed,
    view,
    username,
  }: { followed: FollowedTournament; view: TournamentView; username: string } = $props();
  const trees = $derived(treesOf(view.matches));
  const mayCorrect = $derived(view.host === username && view.status !== 'cancelled');
  let chosen = $state.raw<TournamentMatch>();
  const picked = $derived(view.matches.find(({ id }) => id === chosen?.id) ?? chosen);
  const onpick = (match: TournamentMatch): void => void (chosen = match);

  let correction = $state.raw<{ match?: number; winner: string | null }>();

  function correct(winner: string | null): void {
    correction = { match: chosen?.id, winner };
    chosen = undefined;
    if (view.status !== 'finished') confirm();
  }

  function confirm(): void {
    void followed.act('correct', correction);
    correction = undefined;
  }

  function download(): void {
    const headings = STANDINGS_COLUMNS.map((column) => t(`tournament.columns.${column}`));
    saveFile(`standings-${view.code}.csv`, standingsCsv(view.standings, headings), 'text/csv');
  }
</script>

{#if isKnockout(view)}{@render matches()}{/if}

<TitledPanel title={t('tournament.standings')} tone="secondary">
  {#snippet aside()}<Button tone="muted" onclick={download}>
      {t('tournament.download')}
    </Button>{/snippet}
  <StandingsTable standings={view.standings} {username} />
</TitledPanel>

{#if !isKnockout(view)}{@render matches()}{/if}

{#snippet matches()}
  <TitledPanel title={t('tournament.matches')}>
    {#if view.format === 'arena' || view.matchCount > view.matches.length}
      <MatchPages {view} {username} {onpick} />
    {:else}
      {#each trees as tree (tree.bracket)}<BracketTree
          {tree}
          sole={trees.length === 1}
          {username}
          {onpick}
        />{/each}
    {/if}
  </TitledPanel>
{/snippet}

{#if correction}
  <Dialog
    title={t('tournament.host.reopenTitle')}
    tone="danger"
    onclose={() => (correction = undefined)}
  >
    <p>{t('tournament.host.reopenText')}</p>
    <div class="actions">
      <Button onclick={() => (correction = undefined)}>{t('common.cancel')}</Button><Button
        tone="danger"
        onclick={confirm}
      >
        {t('tournament.host.reopen')}
      </Button>
    </div>
  </Dialog>
{/if}
{#if picked}
  <MatchDialog
    match={picked}
    oncorrect={mayCorrect ? correct : undefined}
    onclose={() => (chosen = undefined)}
  />
{/if}
