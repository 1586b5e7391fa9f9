<script lang="ts">
  import Button from '../components/button.svelte';
  import '../lobby/rows.css';
  import { t } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';

  const shell = getShell();
  const id = $props.id();
</script>

{#if shell.muted.names.length > 0}
  <details>
    <summary class="muted">{t('chat.muted', { count: shell.muted.names.length })}</summary>
    <ul class="rows">
      {#each shell.muted.names as name, i (name)}
        <li>
          <span id="{id}-{i}" class="about"><bdi>{name}</bdi></span>
          <Button tone="muted" aria-describedby="{id}-{i}" onclick={() => shell.muted.remove(name)}>
            {t('chat.unmute')}
          </Button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  summary {
    width: fit-content;
    min-height: 1.5rem;
    font-size: 0.875rem;
    cursor: pointer;
  }

  ul {
    max-height: 6.5rem;
  }
</style>
