<script lang="ts">
  interface Props {
    label: string;
    min: number;
    max: number;
    step: number;
    value: number;
    describe: (value: number) => string;
    /** At each move. */
    oninput?: (value: number) => void;
    /** When the handle is let go, or moved by a key. */
    onchange?: (value: number) => void;
  }

  const { label, min, max, step, value, describe, oninput, onchange }: Props = $props();
  const id = $props.id();
  let shown = $derived(value);
</script>

<div class="slider">
  <label for={id}>{label}</label>
  <span class="value" aria-hidden="true">{describe(shown)}</span>
  <input
    {id}
    type="range"
    {min}
    {max}
    {step}
    value={shown}
    aria-valuetext={describe(shown)}
    style:--filled="{((shown - min) / (max - min)) * 100}%"
    oninput={({ currentTarget }) => {
      shown = currentTarget.valueAsNumber;
      oninput?.(shown);
    }}
    onchange={({ currentTarget }) => onchange?.(currentTarget.valueAsNumber)}
  />
</div>

<style>
  .slider {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem 1rem;
  }

  label {
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .value {
    color: var(--tone);
    font-family: var(--font-arcade);
    font-size: max(var(--least-text), 0.75rem);
  }

  input {
    width: 100%;
    height: max(1.75rem, 24px);
    margin: 0;
    appearance: none;
    background: linear-gradient(to right, var(--tone) var(--filled), var(--line) var(--filled))
      center / 100% 0.375rem no-repeat;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: 0.875rem;
    height: 1.5rem;
    appearance: none;
    border-radius: 0.25rem;
    background: var(--text);
    box-shadow: 0 0 0.75rem var(--tone);
  }

  input::-moz-range-thumb {
    width: 0.875rem;
    height: 1.5rem;
    border: none;
    border-radius: 0.25rem;
    background: var(--text);
    box-shadow: 0 0 0.75rem var(--tone);
  }
</style>
