<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Escape was pressed. The dialog is open for as long as it is mounted. */
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }
</script>

<dialog aria-labelledby={id} {onclose} {@attach open}>
  <h2 {id} class="neon">{title}</h2>
  {@render children()}
</dialog>

<style>
  dialog {
    --tone: var(--accent);
    width: 28rem;
    max-width: 96vw;
    max-height: 96dvh;
    padding: min(1.25rem, 4vw);
    border: 0.0625rem solid var(--line);
    border-top: 0.1875rem solid var(--tone);
    border-radius: var(--radius);
    background: var(--panel);
    color: inherit;
  }

  dialog[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.9rem;
  }

  dialog::backdrop {
    background: #000b;
  }

  h2 {
    font-size: min(1rem, 5vw);
    text-align: center;
  }
</style>
