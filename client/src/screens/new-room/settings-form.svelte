<script lang="ts">
  import type { Rules } from '#shared/kit/rules';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import ChoiceField from './choice-field.svelte';
  import GameSettings from './game-settings.svelte';
  import {
    settingFields,
    settingPresets,
    settingProblem,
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

  let shown = $derived(values);
  const problem = $derived(settingProblem(rules.settings, shown));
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
      change({ ...shown, ...presets.find((one) => one.name === name)?.values });
    }}
  />
{/if}
<GameSettings
  {fields}
  values={shown}
  translate={(key: string) => translate(`settings.${key}`)}
  onchange={change}
/>
{#if problem}
  <p role="alert">
    {problem.code
      ? translate(`conflicts.${problem.code}`)
      : t('errors.invalid_settings', { problem: problem.message })}
  </p>
{/if}

<style>
  p {
    grid-column: 1 / -1;
    color: var(--danger);
    font-weight: 700;
  }
</style>
