<script lang="ts">
  import type { Rules } from '#shared/kit/rules';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { settingFields, settingValues, type SettingField } from '../new-room/setting-fields.ts';

  const { rules, settings, onclose }: { rules: Rules; settings: unknown; onclose: () => void } =
    $props();
  const own = $derived(tGame(rules.id));

  function shown({ kind }: SettingField, key: string, value: unknown): string {
    if (kind === 'switch') return t(value ? 'game.yes' : 'game.no');
    if (typeof value === 'string') return own(`${key}.options.${value}`);
    return typeof value === 'number' ? String(value) : '∞';
  }
</script>

{#snippet list(fields: SettingField[], path: string, values: unknown)}
  {#each fields as field (field.name)}
    {const key = $derived(`${path}.${field.name}`)}
    {const value = $derived(settingValues(values)[field.name])}
    {#if field.kind === 'group'}
      <h3>{own(`${key}.label`)}</h3>
      {@render list(field.fields, `${key}.fields`, value)}
    {:else}
      <p>{own(`${key}.label`)}: <b>{shown(field, key, value)}</b></p>
    {/if}
  {/each}
{/snippet}

<Dialog title={t('game.rulesTitle')} {onclose}>
  <div class="actions"><Button onclick={onclose}>{t('common.back')}</Button></div>
  <div class="rules">{@render list(settingFields(rules.settings), 'settings', settings)}</div>
</Dialog>

<style>
  .rules {
    text-align: start;
  }

  h3 {
    margin-top: 0.75rem;
    color: var(--accent);
    font: 700 1rem var(--font-text);
  }
</style>
