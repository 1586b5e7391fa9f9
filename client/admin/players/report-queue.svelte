<script lang="ts">
  import { type Reports, reportsShape } from '#shared/protocol/reports';
  import Button from '../../src/components/button.svelte';
  import Evidence from '../../src/friends/evidence.svelte';
  import { Submission } from '../../src/net/submission.svelte.ts';
  import { formatMoment } from '../../src/screens/profile/dates.ts';
  import { playersAddress } from '../address.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import Fault from '../parts/fault.svelte';
  import Loaded from '../parts/loaded.svelte';
  import Pager from '../parts/pager.svelte';
  import { pageQuery } from '../parts/paging.ts';
  import Records from '../parts/records.svelte';
  import { Polled } from '../polled.svelte.ts';
  import { t } from '../text.ts';

  const DAY_SECONDS = 86_400;
  const ACTIONS = ['mute', 'rename', 'ban'] as const;

  const { session, say } = getDashboard();
  const submission = new Submission();
  let page = $state(0);
  let closed = $state(false);
  const queue = new Polled(
    session,
    reportsShape,
    () => `/admin/reports?closed=${String(closed)}&${pageQuery(page)}`,
  );

  function act(
    { id, username }: Reports['reports'][number],
    kind?: (typeof ACTIONS)[number],
  ): void {
    void submission.send(async () => {
      const newName = `Player ${String(Math.random()).slice(2, 8)}`;
      if (kind)
        await session.tell(`/admin/${kind}`, {
          username,
          ...(kind === 'rename' ? { newName } : { seconds: DAY_SECONDS }),
        });
      // After a rename, what they wrote may still call for more.
      if (kind !== 'rename') await session.tell(`/admin/reports/${id}/close`, {});
      say(
        kind
          ? t(`admin.actions.${kind}.done`, { name: username, newName })
          : t('admin.reports.dismissed'),
      );
      queue.refresh();
    });
  }
</script>

<label class="choice">
  <input type="checkbox" bind:checked={closed} onchange={() => (page = 0)} />
  {t('admin.reports.closed')}
</label>
<Fault refusal={submission.refusal} />
<Loaded from={queue}>
  {#snippet children({ reports, more })}
    <Records
      items={reports}
      key={({ id }) => id}
      tone={() => (closed ? 'accent' : 'danger')}
      empty={t('admin.reports.empty')}
    >
      {#snippet children(report)}
        {const { at, username, reportedAs, reporter, reason, deleted, evidence } = $derived(report)}
        <div class="about">
          <b><a href={playersAddress(username)}><bdi>{username}</bdi></a></b>
          {#if deleted}<span class="tag">{t('admin.reports.deleted')}</span>{/if}
          {#if reportedAs !== username}<span class="muted">
              {t('admin.players.formerly', { names: reportedAs })}
            </span>{/if}
          <p class="muted">{t('admin.reports.by', { name: reporter, at: formatMoment(at) })}</p>
          {#if reason}<p><q dir="auto">{reason}</q></p>{/if}
        </div>
        <div class="tools" role="group" aria-label={username}>
          {#each deleted ? [] : ACTIONS as kind (kind)}<Button
              tone={kind === 'ban' ? 'danger' : 'primary'}
              onclick={() => act(report, kind)}
            >
              {t(`admin.reports.${kind}`)}
            </Button>{/each}
          {#if !closed}<Button tone="muted" onclick={() => act(report)}>
              {t('admin.reports.dismiss')}
            </Button>{/if}
        </div>
        <div class="whole"><Evidence entries={evidence} /></div>
      {/snippet}
    </Records>
    <Pager bind:page {more} />
  {/snippet}
</Loaded>
