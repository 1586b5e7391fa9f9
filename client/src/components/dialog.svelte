<script lang="ts">
  import { steeredField } from './take-focus.ts';
  import type { Snippet } from 'svelte';
  import Panel from './panel.svelte';
  import type { Tone } from './tone.ts';

  interface Props {
    title: string;
    tone?: Tone;
    /** Escape was pressed. The dialog is open for as long as it is mounted. */
    onclose: () => void;
    children: Snippet;
  }

  const { title, tone = 'accent', onclose, children }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.dataset.openedAt = String(performance.now());
    // On the title, so that a key still held from play presses no button.
    dialog.querySelector('h2')?.focus();
    return () => {
      const next = steeredField() ?? opener;
      if (next instanceof HTMLElement) next.focus();
    };
  }
</script>

<dialog class="dialog" aria-labelledby={id} {onclose} {@attach open}>
  <Panel {tone} wide>
    <h2 {id} class="neon" tabindex="-1">{title}</h2>
    {@render children()}
  </Panel>
</dialog>

<style>
  dialog {
    /* Its buttons keep their size, whatever list or bar it was opened from. */
    --button-height: initial;
    --button-text: initial;
    width: 38rem;
    max-width: 100vw;
    max-height: 100dvh;
    padding: min(1.5rem, 3vw);
    border: 0;
    background: none;
    color: inherit;
    animation: rise var(--arrive);
  }

  dialog::backdrop {
    background: #000a;
  }

  h2 {
    font-size: min(1.5rem, 6vw);
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1.5rem;
    }
  }
</style>
