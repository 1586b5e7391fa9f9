<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import { t, tRefusal } from '../locales/translate.svelte.ts';
  import Button from './button.svelte';
  import Panel from './panel.svelte';

  const { refusal, onretry }: { refusal: Refusal; onretry: () => void } = $props();
</script>

<Panel tone="danger">
  <p role="alert">{tRefusal(refusal)}</p>
  <div class="actions"><Button onclick={onretry}>{t('common.retry')}</Button></div>
</Panel>
