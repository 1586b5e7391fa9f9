<script lang="ts">
  import { adminTournamentsShape, type AdminTournament } from '#shared/protocol/tournaments';
  import Button from '../../src/components/button.svelte';
  import { tGame } from '../../src/locales/translate.svelte.ts';
  import { formatMoment } from '../../src/screens/profile/dates.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import ArcadeLink from '../parts/arcade-link.svelte';
  import ConfirmDialog from '../parts/confirm-dialog.svelte';
  import Loaded from '../parts/loaded.svelte';
  import Pager from '../parts/pager.svelte';
  import { pageQuery } from '../parts/paging.ts';
  import Records from '../parts/records.svelte';
  import { Polled } from '../polled.svelte.ts';
  import { t } from '../text.ts';

  const { session, say } = getDashboard();
  let page = $state(0);
  const list = new Polled(
    session,
    adminTournamentsShape,
    () => `/admin/tournaments?${pageQuery(page)}`,
  );
  let cancelling = $state.raw<AdminTournament>();

  function factsOf(tournament: AdminTournament): string {
    const { game, format, code, entrants, bots, host, createdAt } = tournament;
    return [
      tGame(game)('title'),
      t(`tournament.formats.${format}`),
      code,
      t('tournament.entrants', { count: entrants }),
      ...(bots > 0 ? [t('admin.tournaments.bots', { count: bots })] : []),
      t(tournament.private ? 'admin.rooms.private' : 'admin.rooms.public'),
      ...(host ? [t('admin.rooms.host', { host })] : []),
      formatMoment(createdAt),
    ].join(' · ');
  }

  async function cancel({ id, name }: AdminTournament): Promise<void> {
    await session.tell(`/admin/tournaments/${id}/cancel`, {});
    say(t('admin.tournaments.cancelled', { name }));
    cancelling = undefined;
    list.refresh();
  }
</script>

<Loaded from={list}>
  {#snippet children({ tournaments, more })}
    <Records
      items={tournaments}
      key={({ id }) => id}
      tone={({ status }) => (status === 'running' ? 'primary' : 'accent')}
      empty={t('admin.tournaments.empty')}
    >
      {#snippet children(tournament)}
        {const { name, code, status } = $derived(tournament)}
        <div class="about">
          <b><bdi>{name}</bdi></b>
          <span class="tag">{t(`tournament.statuses.${status}`)}</span>
          <p class="muted">{factsOf(tournament)}</p>
        </div>
        <div class="tools" role="group" aria-label={name}>
          <ArcadeLink to={{ screen: 'tournament', code }}>{t('tournament.open')}</ArcadeLink>
          {#if status !== 'finished' && status !== 'cancelled'}
            <Button tone="danger" onclick={() => (cancelling = tournament)}>
              {t('common.cancel')}
            </Button>
          {/if}
        </div>
      {/snippet}
    </Records>
    <Pager bind:page {more} />
  {/snippet}
</Loaded>

{#if cancelling}
  {const tournament = $derived(cancelling)}
  <ConfirmDialog
    title={t('admin.tournaments.cancelTitle', { name: tournament.name })}
    confirm={t('tournament.host.cancel')}
    dismiss={t('common.back')}
    work={() => cancel(tournament)}
    onclose={() => (cancelling = undefined)}
  >
    <p>{t('tournament.host.cancelWarning')}</p>
  </ConfirmDialog>
{/if}
