<script lang="ts">
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { SHORTCUTS } from '../../replay/shortcuts.ts';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('replay.keys')} {onclose}>
  <dl>
    {#each SHORTCUTS as { id, shown } (id)}
      <dt>
        {#each shown as key (key)}<kbd>{key}</kbd>{/each}
      </dt>
      <dd>{t(`replay.shortcuts.${id}`)}</dd>
    {/each}
  </dl>
  <div class="actions"><Button tone="muted" onclick={onclose}>{t('replay.close')}</Button></div>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: center;
    gap: 0.5rem 1rem;
    margin: 0;
  }

  dt {
    text-align: end;
  }

  dd {
    margin: 0;
    text-align: start;
  }

  kbd {
    display: inline-block;
    min-width: 1.9em;
    margin-inline-start: 0.25rem;
    padding: 0 0.4em;
    border: 1px solid var(--muted);
    border-radius: 0.3rem;
    font: 700 max(var(--least-text), 0.875rem) / 1.6 var(--font-text);
    text-align: center;
  }
</style>
