<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';
  import './fields.css';
  import { getFormProblems } from './form-problems.svelte.ts';

  interface Props {
    label: string;
    value: number | null;
    min: number | undefined;
    max: number | undefined;
    /** Hears only values in the range. Any other stays in the field, and stops its form. */
    onchange: (value: number) => void;
    /** Given when it may be left empty, for no limit. */
    onclear?: () => void;
  }

  const {
    label,
    value,
    min = Number.MIN_SAFE_INTEGER,
    max = Number.MAX_SAFE_INTEGER,
    onchange,
    onclear,
  }: Props = $props();
  const id = $props.id();

  let input: HTMLInputElement;
  let invalid = $state(false);
  // Derived, so that a change to another field does not wipe what was typed in this one.
  const text = $derived(String(value ?? ''));

  $effect(() => {
    input.value = text;
    invalid = false;
  });
  getFormProblems().add(() =>
    invalid ? t('room.settings.outOfRange', { label, min, max }) : undefined,
  );

  function commit(): void {
    invalid = !input.validity.valid;
    if (invalid) return;
    if (input.value === '') onclear?.();
    else onchange(input.valueAsNumber);
  }
</script>

<div class="room-field">
  <label for={id}>{label}</label>
  {#if invalid}<small id="{id}-range" role="alert">
      {t('room.settings.range', { min, max })}
    </small>{/if}
  <input
    {id}
    type="number"
    required={!onclear}
    placeholder={onclear && t('room.settings.noLimit')}
    {min}
    {max}
    aria-invalid={invalid}
    aria-describedby={invalid ? `${id}-range` : undefined}
    bind:this={input}
    onchange={commit}
    onblur={() => (invalid = !input.validity.valid)}
  />
</div>

<style>
  small {
    color: var(--danger);
  }
</style>
