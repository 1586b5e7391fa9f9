<script lang="ts">
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t } from '../../locales/translate.svelte.ts';

  const {
    label,
    warning,
    onconfirm,
    disabled,
  }: { label: string; warning: string; onconfirm: () => unknown; disabled?: boolean } = $props();
  let asking = $state(false);

  function confirm(): void {
    asking = false;
    onconfirm();
  }
</script>

<Button tone="danger" {disabled} onclick={() => (asking = true)}>{label}</Button>
{#if asking}
  <Dialog title={label} tone="danger" onclose={() => (asking = false)}>
    <p>{warning}</p>
    <div class="actions">
      <Button onclick={() => (asking = false)}>{t('common.cancel')}</Button>
      <Button tone="danger" onclick={confirm}>{label}</Button>
    </div>
  </Dialog>
{/if}
