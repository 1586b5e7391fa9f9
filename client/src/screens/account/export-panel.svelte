<script lang="ts">
  import { saveFile } from '../../components/save-file.ts';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { Api } from '../../net/api.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import { exportData } from '../../session/account-calls.ts';
  import './account-form.css';
  import SubmitRow from './submit-row.svelte';

  const { api }: { api: Api } = $props();
  const submission = new Submission();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void submission.send(async () => {
      saveFile('arcadehub-account.json', JSON.stringify(await exportData(api), null, 2));
    });
  }
</script>

<TitledPanel title={t('account.export.title')} tone="primary">
  <form class="account-form" onsubmit={submit}>
    <p>{t('account.export.text')}</p>
    <SubmitRow {submission} label={t('account.export.start')} done={t('account.export.done')} />
  </form>
</TitledPanel>
