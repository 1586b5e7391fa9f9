<script lang="ts">
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import { STREAK_WINS } from '#shared/protocol/tournament-timing';
  import type { TournamentStanding } from '#shared/protocol/tournaments';
  import '../../components/score-table.css';
  import { markedName } from '../../bots/marked-name.ts';
  import { t } from '../../locales/translate.svelte.ts';

  interface Props {
    standings: readonly TournamentStanding[];
    username?: string;
    /** For a projector: places, names, streaks and points alone. */
    brief?: boolean;
  }
  const { standings, username, brief = false }: Props = $props();

  const MOVE_MS = 500;

  function marksOf({ withdrawn, rest, noShows }: TournamentStanding): string {
    const state = withdrawn
      ? t('tournament.marks.withdrawn')
      : rest && t('tournament.marks.resting');
    return [state, noShows > 0 && t('tournament.marks.noShows', { count: noShows })]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<table class={['score-table', { brief }]}>
  <thead>
    <tr>
      <th scope="col" class="rank">{t('tournament.columns.place')}</th>
      <th scope="col" class="name">{t('tournament.columns.username')}</th>
      {#if !brief}<th scope="col">{t('tournament.record')}</th>{/if}
      <th scope="col">{t('tournament.columns.points')}</th>
    </tr>
  </thead>
  <tbody>
    {#each standings as one (one.seed)}
      <tr
        class={{ own: one.username === username, idle: one.withdrawn || one.rest }}
        animate:flip={{ duration: prefersReducedMotion.current ? 0 : MOVE_MS }}
      >
        <td class="rank figure">{one.place}</td>
        <th scope="row" class="name">
          <bdi>{markedName(one)}</bdi>
          {#if one.streak >= STREAK_WINS}<b
              class="streak"
              title={t('tournament.marks.streak', { count: one.streak })}
            >
              <span aria-hidden="true">×2</span><span class="visually-hidden">
                {t('tournament.marks.streak', { count: one.streak })}
              </span>
            </b>{/if}
          {#if !brief}<span class="you">{marksOf(one)}</span>{/if}
        </th>
        {#if !brief}<td>{one.wins}–{one.draws}–{one.losses}</td>{/if}
        <td class="figure">{one.points}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .streak {
    padding: 0 0.35em;
    border-radius: 0.3em;
    background: var(--secondary);
    color: var(--background);
    font-size: max(var(--least-text), 0.8em);
  }
  .idle {
    color: var(--muted);
  }
  .score-table .you {
    white-space: normal;
  }
  .score-table.brief {
    table-layout: fixed;
    font-size: inherit;
  }
  .score-table.brief :is(th, td) {
    padding: 0.15em 0.3em;
  }
  .brief thead {
    font-size: max(var(--least-text), 0.6em);
  }
  .score-table.brief .name {
    width: 64%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
