<script lang="ts">
  import type { TournamentStanding } from '#shared/protocol/tournaments';
  import '../../components/score-table.css';
  import { t } from '../../locales/translate.svelte.ts';

  const { standings, username }: { standings: readonly TournamentStanding[]; username?: string } =
    $props();
</script>

<table class="score-table">
  <thead>
    <tr>
      <th scope="col" class="rank">{t('tournament.columns.place')}</th>
      <th scope="col" class="name">{t('tournament.columns.username')}</th>
      <th scope="col">{t('tournament.record')}</th>
    </tr>
  </thead>
  <tbody>
    {#each standings as { place, username: name, seed, wins, draws, losses } (seed)}
      <tr class={{ own: name === username }}>
        <td class="rank figure">{place}</td>
        <th scope="row" class="name"><bdi>{name}</bdi></th>
        <td>{wins}–{draws}–{losses}</td>
      </tr>
    {/each}
  </tbody>
</table>
