<script lang="ts">
  interface Props {
    label: string;
    hint: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, hint, checked, onchange }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label>
    {label}
    <input
      type="checkbox"
      role="switch"
      {checked}
      aria-describedby={id}
      onchange={({ currentTarget }) => {
        onchange(currentTarget.checked);
      }}
    />
  </label>
  <p {id} class="muted">{hint}</p>
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }

  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem 1rem;
    font-weight: 700;
    cursor: pointer;
  }

  input {
    --knob: var(--muted);
    width: 3.25rem;
    height: 1.75rem;
    margin: 0;
    appearance: none;
    border: 0.125rem solid var(--knob);
    border-radius: 1rem;
    background: radial-gradient(circle, var(--knob) 0.5rem, transparent 0.55rem) left / 1.5rem 100%
      no-repeat var(--background);
    cursor: pointer;
    transition:
      background var(--hover),
      box-shadow var(--hover);
  }

  input:checked {
    --knob: var(--background);
    border-color: var(--tone);
    background-color: var(--tone);
    background-position: right;
    box-shadow: 0 0 1rem -0.25rem var(--tone);
  }

  p {
    font-size: 0.875rem;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
