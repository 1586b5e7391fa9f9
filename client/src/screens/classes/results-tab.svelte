<script lang="ts">
  import { toCsv } from '#shared/files/csv';
  import { RESULT_COLUMNS, classResultsShape } from '#shared/protocol/classes';
  import Button from '../../components/button.svelte';
  import ErrorState from '../../components/error-state.svelte';
  import { saveFile } from '../../components/save-file.ts';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import SwitchField from '../new-room/switch-field.svelte';
  import type { TabProps } from './followed-class.svelte.ts';
  import PeriodFields from './period-fields.svelte';

  const { followed }: TabProps = $props();
  const FIGURES = ['played', 'wins', 'draws', 'losses'] as const;

  let from = $state('');
  let to = $state('');
  let showsRealNames = $state(true);
  const results = new Remote(() =>
    followed.call(
      'GET',
      `/results?${String(new URLSearchParams({ from, to }))}`,
      classResultsShape,
    ),
  );

  function save(): void {
    const rows =
      results.value?.pupils.map((pupil) => RESULT_COLUMNS.map((column) => pupil[column])) ?? [];
    saveFile(
      'results.csv',
      toCsv([RESULT_COLUMNS.map((column) => t(`classes.columns.${column}`)), ...rows]),
      'text/csv',
    );
  }
</script>

<TitledPanel title={t('classes.tabs.results')} tone="secondary">
  {#snippet aside()}
    <SwitchField
      label={t('classes.realNames')}
      value={showsRealNames}
      onchange={(on: boolean) => (showsRealNames = on)}
    />
  {/snippet}
  <div class="room-fields">
    <PeriodFields bind:from bind:to />
    <div class="field-row">
      <Button disabled={results.loading || results.refusal !== undefined} onclick={save}>
        {t('classes.saveCsv')}
      </Button>
    </div>
  </div>
  {#if results.refusal}
    <ErrorState refusal={results.refusal} onretry={results.retry} />
  {:else if results.value}
    <table class="score-table">
      <thead>
        <tr>
          <th class="name" scope="col">{t('classes.record.pupil')}</th>
          {#each FIGURES as column (column)}<th scope="col">
              {t(`classes.columns.${column}`)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each results.value.pupils as pupil (pupil.username)}
          <tr>
            <th class="name" scope="row">
              <bdi>{showsRealNames ? pupil.realName : pupil.username}</bdi>
            </th>
            {#each FIGURES as column (column)}<td>{pupil[column]}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</TitledPanel>
