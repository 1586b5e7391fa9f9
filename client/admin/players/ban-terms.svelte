<script lang="ts">
  import Field from '../parts/field.svelte';
  import { t } from '../text.ts';

  /** In seconds. */
  const LENGTHS = { minutes: 600, hour: 3600, day: 86_400, week: 604_800, open: null };

  let { reason = $bindable(), seconds = $bindable() }: { reason: string; seconds: number | null } =
    $props();
</script>

<Field label={t('admin.actions.ban.reason')}>
  <input autocomplete="off" bind:value={reason} />
</Field>
<fieldset>
  <legend>{t('admin.actions.ban.length')}</legend>
  {#each Object.entries(LENGTHS) as [name, length] (name)}
    <label class="choice">
      <input
        type="radio"
        name="length"
        checked={seconds === length}
        onchange={() => (seconds = length)}
      />
      {t(`admin.actions.ban.lengths.${name}`)}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.25rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0;
    font-weight: 700;
  }
</style>
