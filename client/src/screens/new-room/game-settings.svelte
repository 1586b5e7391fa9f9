<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import ChoiceField from './choice-field.svelte';
  import GameSettings from './game-settings.svelte';
  import IntegerField from './integer-field.svelte';
  import { settingValues, type SettingField, type SettingValues } from './setting-fields.ts';
  import SwitchField from './switch-field.svelte';

  /** With more groups than this, they start out folded. */
  const MAX_OPEN_GROUPS = 2;

  interface Props {
    fields: readonly SettingField[];
    values: SettingValues;
    /** Looks a key up under these fields' own part of the game's bundle. */
    translate: Translate;
    onchange: (values: SettingValues) => void;
  }

  const { fields, values, translate, onchange }: Props = $props();
  const open = $derived(fields.filter(({ kind }) => kind === 'group').length <= MAX_OPEN_GROUPS);
</script>

{#each fields as field (field.name)}
  {const name = $derived(field.name)}
  {const label = $derived(translate(`${name}.label`))}
  {const set = (value: unknown): void => {
    onchange({ ...values, [name]: value });
  }}
  {#if field.kind === 'choice'}
    <ChoiceField
      {label}
      value={values[name]}
      options={field.options}
      nameOf={(option: string | number) =>
        typeof option === 'number' ? String(option) : translate(`${name}.options.${option}`)}
      onchange={set}
    />
  {:else if field.kind === 'integer'}
    <IntegerField
      {label}
      value={values[name] === null ? null : Number(values[name])}
      onclear={field.nullable &&
        (() => {
          set(null);
        })}
      min={field.min}
      max={field.max}
      onchange={set}
    />
  {:else if field.kind === 'switch'}
    <SwitchField {label} value={values[name] === true} onchange={set} />
  {:else}
    <details class="room-group" {open}>
      <summary>{label}</summary>
      <fieldset class="room-fields" aria-label={label}>
        <GameSettings
          fields={field.fields}
          values={settingValues(values[name])}
          translate={(key: string) => translate(`${name}.fields.${key}`)}
          onchange={set}
        />
      </fieldset>
    </details>
  {/if}
{/each}
