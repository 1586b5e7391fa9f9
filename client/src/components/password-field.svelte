<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { t } from '../locales/translate.svelte.ts';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
  }

  let { label, value = $bindable(), ...rest }: Props = $props();
  const id = $props.id();
  let shown = $state(false);
  let input = $state<HTMLInputElement>();

  export function focus(): void {
    input?.focus();
  }
</script>

<div class="password">
  <label for={id}>{label}</label>
  <div class="row">
    <input
      {...rest}
      {id}
      type={shown ? 'text' : 'password'}
      autocapitalize="off"
      spellcheck="false"
      bind:this={input}
      bind:value
    />
    <button type="button" onclick={() => (shown = !shown)}>
      {t(shown ? 'account.password.hide' : 'account.password.show')}
    </button>
  </div>
</div>

<style>
  .password {
    display: grid;
    gap: var(--label-gap, 0.375rem);
  }

  label {
    font: var(--label-font, 700 1rem var(--font-text));
  }

  .row {
    display: flex;
    gap: 0.5rem;
  }

  input,
  button {
    min-height: 2.75rem;
    padding: 0.5rem 0.75rem;
    border: 0.125rem solid var(--accent);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--text);
  }

  input {
    flex: 1;
    width: 0;
  }

  button {
    min-width: 4rem;
    border-color: var(--line);
    color: var(--muted);
    cursor: pointer;
  }
</style>
