<script lang="ts">
  import { t } from '../locales/translate.svelte.ts';
  import Button from './button.svelte';

  const { link, label }: { link: string; label: string } = $props();

  let field: HTMLInputElement;
  let news = $state<'copied' | 'notCopied'>();

  async function copy(): Promise<void> {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      news = 'copied';
    } catch {
      // Over plain HTTP there is no other way.
      news = document.execCommand('copy') ? 'copied' : 'notCopied';
    }
  }
</script>

<div>
  <div class="link">
    <input bind:this={field} readonly value={link} aria-label={label} />
    <Button tone="accent" onclick={copy}>{t('common.link.copy')}</Button>
  </div>
  <p role="status">{news ? t(`common.link.${news}`) : ''}</p>
</div>

<style>
  .link {
    --button-height: 2.25rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  input {
    flex: 1 1 10rem;
    min-width: 0;
    min-height: 2.25rem;
    padding: 0 0.6rem;
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--text);
    text-overflow: ellipsis;
  }

  p {
    min-height: 1lh;
    margin-top: 0.4rem;
    color: var(--primary);
    font-size: 0.875rem;
  }
</style>
