<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';
  import type { SharedOrigin } from '../../net/shared-origin.svelte.ts';
  import ChoiceField from '../new-room/choice-field.svelte';

  const { origin }: { origin: SharedOrigin } = $props();
  const names = $derived(
    new Map(
      origin.choices.map(({ url, adapter }) => [url, `${adapter} (${new URL(url).hostname})`]),
    ),
  );
</script>

{#if names.size > 1}
  <ChoiceField
    label={t('common.link.network')}
    value={origin.current}
    options={[...names.keys()]}
    nameOf={(url) => names.get(url) ?? url}
    onchange={(url) => {
      origin.choose(url);
    }}
  />
{:else if origin.unknown}
  <p class="muted">{t('common.link.networkUnknown')}</p>
{/if}
