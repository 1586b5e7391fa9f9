<script lang="ts">
  import type { Period } from '#shared/protocol/classes';
  import { t } from '../../locales/translate.svelte.ts';

  let { from = $bindable(), to = $bindable() }: Period = $props();
  const id = $props.id();
</script>

<div class="room-field">
  <label for="{id}-from">{t('classes.from')}</label>
  <input id="{id}-from" type="date" bind:value={from} />
</div>
<div class="room-field">
  <label for="{id}-to">{t('classes.to')}</label>
  <input id="{id}-to" type="date" bind:value={to} />
</div>
