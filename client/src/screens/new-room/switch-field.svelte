<script lang="ts">
  import './fields.css';

  interface Props {
    label: string;
    value: boolean;
    onchange: (value: boolean) => void;
  }

  const { label, value, onchange }: Props = $props();
</script>

<label class="room-switch">
  <input
    type="checkbox"
    checked={value}
    onchange={({ currentTarget }) => {
      onchange(currentTarget.checked);
    }}
  />
  {label}
</label>
