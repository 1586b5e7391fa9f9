<script lang="ts">
  import './fields.css';

  interface Props {
    label: string;
    value: number;
    min: number | undefined;
    max: number | undefined;
    onchange: (value: number) => void;
  }

  const { label, value, min, max, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="room-field">
  <label for={id}>{label}</label>
  <input
    {id}
    type="number"
    required
    {min}
    {max}
    {value}
    onchange={({ currentTarget: input }) => {
      if (input.reportValidity()) onchange(input.valueAsNumber);
    }}
  />
</div>
