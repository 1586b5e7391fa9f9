<script lang="ts">
  import { getDashboard } from '../dashboard-context.ts';
  import Loaded from '../parts/loaded.svelte';
  import Records from '../parts/records.svelte';
  import { t } from '../text.ts';
  import ContentUpload from './content-upload.svelte';

  const { server } = getDashboard();
</script>

<p class="muted">{t('admin.content.hint')}</p>
<Loaded from={server}>
  {#snippet children({ games })}
    <Records
      items={games.filter(({ takesContent }) => takesContent)}
      key={({ id }) => id}
      empty={t('admin.content.empty')}
    >
      {#snippet children({ id, title })}<ContentUpload game={id} {title} />{/snippet}
    </Records>
  {/snippet}
</Loaded>
