<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';

  let { open = $bindable() }: { open: boolean } = $props();
</script>

<button type="button" aria-expanded={open} onclick={() => (open = !open)}>
  {t('controls.chat')}
</button>

<style>
  button {
    position: absolute;
    bottom: var(--edge);
    left: var(--edge);
    height: var(--status-height);
    padding: 0 0.75rem;
    border: var(--hud-border);
    border-radius: var(--radius);
    background: var(--hud-background);
    color: var(--text);
    font-size: calc(0.875 * var(--reading));
  }

  [aria-expanded='true'] {
    background: var(--accent);
    color: var(--background);
  }
</style>
