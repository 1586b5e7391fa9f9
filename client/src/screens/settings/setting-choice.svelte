<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    hint?: string;
    options: readonly { value: Value; name: string; lang?: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, hint, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<fieldset aria-describedby={hint && id}>
  <legend>{label}</legend>
  <div class="options">
    {#each options as option (option.value)}
      <label lang={option.lang}>
        <input
          type="radio"
          name={id}
          checked={option.value === value}
          onchange={() => {
            onchange(option.value);
          }}
        />
        {option.name}
      </label>
    {/each}
  </div>
  {#if hint}<p {id} class="muted">{hint}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: none;
    overflow-wrap: anywhere;
  }

  legend {
    padding: 0;
    font-weight: 700;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin-block: 0.375rem;
  }

  label {
    position: relative;
    flex: 1 1 auto;
    padding: 0.5rem 0.75rem;
    border: 0.125rem solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    font-weight: 700;
    text-align: center;
    transition: border-color var(--hover);
  }

  label:is(:hover, :has(:checked)) {
    border-color: var(--tone);
  }

  label:has(:checked) {
    background: var(--tone);
    color: var(--background);
  }

  /* Unseen over its label, so that the focus ring goes round the whole of it. */
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    border-radius: inherit;
    cursor: pointer;
  }

  p {
    font-size: 0.875rem;
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      border-style: double;
      border-width: 0.375rem;
    }
  }
</style>
