<script lang="ts">
  import Button from '../../src/components/button.svelte';
  import { t } from '../text.ts';

  let { page = $bindable(), more }: { page: number; more: boolean } = $props();
</script>

{#if page > 0 || more}
  <div class="tools">
    <Button tone="muted" aria-disabled={page === 0} onclick={() => (page = Math.max(0, page - 1))}>
      {t('admin.previous')}
    </Button>
    <span role="status">{t('admin.page', { page: page + 1 })}</span>
    <Button tone="muted" aria-disabled={!more} onclick={() => (page += more ? 1 : 0)}>
      {t('admin.next')}
    </Button>
  </div>
{/if}
