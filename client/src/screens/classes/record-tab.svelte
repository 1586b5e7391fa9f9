<script lang="ts">
  import { toCsv } from '#shared/files/csv';
  import { type ClassRecord, classRecordShape } from '#shared/protocol/classes';
  import { LIMITS } from '#shared/protocol/limits';
  import { reportsShape } from '#shared/protocol/reports';
  import Button from '../../components/button.svelte';
  import ErrorState from '../../components/error-state.svelte';
  import { saveFile } from '../../components/save-file.ts';
  import TitledPanel from '../../components/titled-panel.svelte';
  import Evidence from '../../friends/evidence.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import ChoiceField from '../new-room/choice-field.svelte';
  import { formatMoment } from '../profile/dates.ts';
  import type { TabProps } from './followed-class.svelte.ts';
  import PeriodFields from './period-fields.svelte';

  const { followed, view }: TabProps = $props();

  let username = $state('');
  let from = $state('');
  let to = $state('');

  const openReports = $derived(view.openReports);
  const reports = new Remote(async () =>
    openReports === 0
      ? []
      : (await followed.call('GET', `/reports?limit=${LIMITS.pageMax}`, reportsShape)).reports,
  );

  const read = (more: Record<string, string> = {}): Promise<ClassRecord> =>
    followed.call(
      'GET',
      `/record?${String(new URLSearchParams({ username, from, to, ...more }))}`,
      classRecordShape,
    );
  const record = new Remote(read);

  const realNameOf = (name: string): string =>
    view.pupils.find((pupil) => pupil.username === name)?.realName ?? '';
  const bothNames = (name: string): string =>
    realNameOf(name) ? `${realNameOf(name)} (${name})` : name;

  function save(): Promise<void> {
    return followed.submission.send(async () => {
      let { entries, more } = await read();
      // Up to the first page's newest entry, so that later ones shift no page.
      const until = entries[0]?.at ?? '';
      while (more) {
        const page = await read({ to: until, offset: String(entries.length) });
        [entries, more] = [entries.concat(page.entries), page.more];
      }
      const headings = ['at', 'realName', 'username', 'kind', 'text'].map((one) =>
        t(`classes.columns.${one}`),
      );
      const rows = entries.map((one) => [
        one.at,
        realNameOf(one.username),
        one.username,
        one.kind,
        one.text,
      ]);
      saveFile('record.csv', toCsv([headings, ...rows]), 'text/csv');
    });
  }
</script>

{#each reports.value ?? [] as report (report.id)}
  <TitledPanel title={t('classes.record.report')} tone="danger">
    <p>
      {t('classes.record.reported', {
        reporter: bothNames(report.reporter),
        name: bothNames(report.username),
        at: formatMoment(report.at),
      })}
      <bdi>{report.reason}</bdi>
    </p>
    <Evidence entries={report.evidence} />
    <div class="field-row">
      {#if view.pupils.some((pupil) => pupil.username === report.username && !pupil.muted)}
        <Button tone="danger" onclick={() => followed.act('/mute', { username: report.username })}>
          {t('classes.pupils.mute')}
        </Button>
      {/if}
      <Button onclick={() => followed.act(`/reports/${report.id}/close`)}>
        {t('classes.record.dealtWith')}
      </Button>
    </div>
  </TitledPanel>
{/each}

<TitledPanel title={t('classes.tabs.record')}>
  <div class="room-fields">
    <ChoiceField
      label={t('classes.record.pupil')}
      value={username}
      options={['', ...view.pupils.map((pupil) => pupil.username)]}
      nameOf={(name: string) => bothNames(name) || t('classes.record.everyone')}
      onchange={(name: string) => (username = name)}
    />
    <PeriodFields bind:from bind:to />
    <div class="field-row"><Button onclick={save}>{t('classes.saveCsv')}</Button></div>
  </div>
  {#if record.refusal}
    <ErrorState refusal={record.refusal} onretry={record.retry} />
  {:else if record.value?.entries.length === 0}
    <p class="muted">{t('classes.record.none')}</p>
  {:else if record.value}
    <Evidence
      entries={record.value.entries.map((one) => ({ ...one, username: bothNames(one.username) }))}
    />
    {#if record.value.more}<p class="muted">{t('classes.record.more')}</p>{/if}
  {/if}
</TitledPanel>
