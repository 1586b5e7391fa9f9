<script lang="ts">
  import Button from '../components/button.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import type { Desktop } from './desktop.svelte.ts';

  const { desktop }: { desktop: Desktop } = $props();
</script>

<Button
  tone="accent"
  onclick={() => {
    desktop.bridge.toggleFullScreen();
  }}
>
  {t('desktop.fullScreen')}
</Button>
