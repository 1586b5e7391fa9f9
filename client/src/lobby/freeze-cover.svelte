<script lang="ts">
  import { t } from '../locales/translate.svelte.ts';

  const { message }: { message: string } = $props();
  const id = $props.id();

  /** It stays above whatever dialog opens later, and no key closes it. */
  function cover(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    const show = (): void => {
      if (dialog.isConnected && !dialog.open) dialog.showModal();
    };
    const others = new MutationObserver((changes) => {
      if (changes.every(({ target }) => target === dialog)) return;
      dialog.close();
      show();
    });
    others.observe(document.body, { subtree: true, attributeFilter: ['open'] });
    dialog.addEventListener('close', show);
    show();
    return () => {
      others.disconnect();
      dialog.removeEventListener('close', show);
      if (opener instanceof HTMLElement) opener.focus();
    };
  }
</script>

<dialog aria-labelledby={id} {@attach cover}>
  <h2 {id} class="neon">{t('classes.cover.title')}</h2>
  <p><bdi>{message || t('classes.cover.usual')}</bdi></p>
</dialog>

<style>
  dialog {
    --tone: var(--accent);
    display: grid;
    place-content: center;
    gap: 2rem;
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 2rem;
    border: 0;
    outline: none;
    background: var(--background);
    color: inherit;
    text-align: center;
  }

  p {
    font-size: min(2.5rem, 8vw);
    overflow-wrap: anywhere;
  }
</style>
