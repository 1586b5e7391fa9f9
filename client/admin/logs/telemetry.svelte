<script lang="ts">
  import { clientReportsShape } from '#shared/protocol/admin';
  import { formatMoment } from '../../src/screens/profile/dates.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import Loaded from '../parts/loaded.svelte';
  import Pager from '../parts/pager.svelte';
  import { PAGE_SIZE } from '../parts/paging.ts';
  import Records from '../parts/records.svelte';
  import { Polled } from '../polled.svelte.ts';
  import { t } from '../text.ts';

  let page = $state(0);
  const { session } = getDashboard();
  const log = new Polled(session, clientReportsShape, () => '/admin/telemetry');
</script>

<p class="muted">{t('admin.telemetry.hint')}</p>
<Loaded from={log}>
  {#snippet children({ reports })}
    <Records
      items={reports.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)}
      tone={({ errors }) => (errors.length > 0 ? 'danger' : 'accent')}
      empty={t('admin.telemetry.empty')}
    >
      {#snippet children({ at, screen, fps, errors })}
        <div class="about">
          <b>{t('admin.telemetry.screen', { screen })}</b>
          {#if fps !== undefined}
            <span class="tag">{t('admin.telemetry.fps', { fps: Math.round(fps) })}</span>
          {/if}
          {#each errors as { kind, stack }, index (index)}
            <pre class="data">{[kind, ...stack].join('\n  ')}</pre>
          {/each}
        </div>
        <time class="muted" datetime={at}>{formatMoment(at)}</time>
      {/snippet}
    </Records>
    <Pager bind:page more={reports.length > (page + 1) * PAGE_SIZE} />
  {/snippet}
</Loaded>
