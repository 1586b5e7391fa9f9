<script lang="ts">
  import { auditShape } from '#shared/protocol/admin';
  import { formatMoment } from '../../src/screens/profile/dates.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import Loaded from '../parts/loaded.svelte';
  import Pager from '../parts/pager.svelte';
  import { PAGE_SIZE, pageQuery } from '../parts/paging.ts';
  import Records from '../parts/records.svelte';
  import { Polled } from '../polled.svelte.ts';
  import { t } from '../text.ts';

  let page = $state(0);
  const log = new Polled(
    getDashboard().session,
    auditShape,
    () => `/admin/audit?${pageQuery(page)}`,
  );
</script>

<Loaded from={log}>
  {#snippet children({ entries })}
    <Records
      items={entries}
      tone={({ refusal }) => (refusal ? 'danger' : 'accent')}
      empty={t('admin.audit.empty')}
    >
      {#snippet children({ at, action, details, refusal })}
        {const asked = $derived(JSON.stringify(details))}
        <div class="about">
          <b>{action}</b>
          {#if refusal}<span class="tag">{t('admin.audit.refused', { code: refusal })}</span>{/if}
          {#if asked !== '{}'}<pre class="data">{asked}</pre>{/if}
        </div>
        <time class="muted" datetime={at}>{formatMoment(at)}</time>
      {/snippet}
    </Records>
    <Pager bind:page more={entries.length === PAGE_SIZE} />
  {/snippet}
</Loaded>
