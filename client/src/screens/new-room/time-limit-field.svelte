<script lang="ts">
  import { LIMITS } from '#shared/protocol/limits';
  import { t } from '../../locales/translate.svelte.ts';
  import IntegerField from './integer-field.svelte';

  const { value, onchange }: { value: number; onchange: (seconds: number) => void } = $props();
</script>

<IntegerField
  label={t('room.settings.timeLimit')}
  {value}
  min={LIMITS.timeLimitMinSeconds}
  max={LIMITS.timeLimitMaxSeconds}
  {onchange}
/>
