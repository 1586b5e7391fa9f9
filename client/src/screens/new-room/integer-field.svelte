<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';
  import './fields.css';

  interface Props {
    label: string;
    value: number | null;
    min: number | undefined;
    max: number | undefined;
    onchange: (value: number) => void;
    /** Given when it may be left empty, for no limit. */
    onclear?: () => void;
  }

  const { label, value, min, max, onchange, onclear }: Props = $props();
  const id = $props.id();
</script>

<div class="room-field">
  <label for={id}>{label}</label>
  <input
    {id}
    type="number"
    required={!onclear}
    placeholder={onclear && t('room.settings.noLimit')}
    {min}
    {max}
    {value}
    onchange={({ currentTarget: input }) => {
      if (!input.reportValidity()) return;
      if (input.value === '') onclear?.();
      else onchange(input.valueAsNumber);
    }}
  />
</div>
