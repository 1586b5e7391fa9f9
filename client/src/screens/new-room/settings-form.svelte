<script lang="ts">
  import type { Rules } from '#shared/kit/rules';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import ChoiceField from './choice-field.svelte';
  import { getFormProblems } from './form-problems.svelte.ts';
  import GameSettings from './game-settings.svelte';
  import {
    settingFields,
    settingPresets,
    settingProblem,
    settingValues,
    type SettingValues,
  } from './setting-fields.ts';

  const NO_PRESET = '';

  interface Props {
    rules: Rules;
    values: SettingValues;
    /** Also hears values that conflict. */
    onchange: (values: SettingValues) => void;
  }

  const { rules, values, onchange }: Props = $props();
  const translate = $derived(tGame(rules.id));
  const fields = $derived(settingFields(rules.settings));
  const presets = $derived(settingPresets(rules.settings));

  // A room sends the same settings with every change to its seats, which must not wipe an edit.
  const given = $derived(JSON.stringify(values));
  let shown = $derived(settingValues(JSON.parse(given)));
  /** Counts the presets chosen: each draws the fields afresh, dropping numbers that were refused. */
  let presetsChosen = $state(0);
  const problem = $derived.by(() => {
    const found = settingProblem(rules.settings, shown);
    if (found?.code) return translate(`conflicts.${found.code}`);
    return found && t('errors.invalid_settings', { problem: found.message });
  });
  getFormProblems().add(() => problem);
  const preset = $derived(
    presets.find((one) =>
      fields.every(({ name }) => JSON.stringify(one.values[name]) === JSON.stringify(shown[name])),
    ),
  );

  function change(next: SettingValues): void {
    shown = next;
    onchange(next);
  }
</script>

{#if presets.length > 0}
  <ChoiceField
    label={t('room.settings.preset')}
    value={preset?.name ?? NO_PRESET}
    options={[...presets.map(({ name }) => name), ...(preset ? [] : [NO_PRESET])]}
    nameOf={(name: string) =>
      name === NO_PRESET ? t('room.settings.custom') : translate(`presets.${name}`)}
    onchange={(name: string) => {
      presetsChosen++;
      change({ ...shown, ...presets.find((one) => one.name === name)?.values });
    }}
  />
{/if}
{#key presetsChosen}<GameSettings
    {fields}
    values={shown}
    translate={(key: string) => translate(`settings.${key}`)}
    onchange={change}
  />{/key}
{#if problem}<p role="alert">{problem}</p>{/if}

<style>
  p {
    grid-column: 1 / -1;
    color: var(--danger);
    font-weight: 700;
  }
</style>
