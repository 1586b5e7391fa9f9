<script lang="ts" generics="Option extends string | number">
  import { at } from '#shared/kit/at';
  import './fields.css';

  interface Props {
    label: string;
    value: unknown;
    options: readonly Option[];
    nameOf?: (option: Option) => string;
    onchange: (value: Option) => void;
  }

  const { label, value, options, nameOf = String, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="room-field">
  <label for={id}>{label}</label>
  <select
    {id}
    {value}
    onchange={({ currentTarget }) => {
      onchange(at(options, currentTarget.selectedIndex));
    }}
  >
    {#each options as option (option)}<option value={option}>{nameOf(option)}</option>{/each}
  </select>
</div>
