<script lang="ts">
  import type { Preference } from '#shared/bridge/preference';
  import { tGame } from '../locales/translate.svelte.ts';
  import SettingSlider from '../screens/settings/setting-slider.svelte';
  import { preferenceOf } from '../settings/setting-values.ts';
  import { getShell } from '../shell.ts';

  const { gameId, preferences }: { gameId: string; preferences: readonly Preference[] } = $props();
  const { settings } = getShell();
  const text = $derived(tGame(gameId));

  function save(id: string, value: number): void {
    const all = settings.values.preferences;
    settings.update({ preferences: { ...all, [gameId]: { ...all[gameId], [id]: value } } });
  }
</script>

{#each preferences as preference (preference.id)}
  {const { id, min, max, step } = $derived(preference)}
  <div>
    <SettingSlider
      label={text(`preferences.${id}.label`)}
      {min}
      {max}
      {step}
      value={preferenceOf(settings.values, gameId, preference)}
      describe={(value: number) => text(`preferences.${id}.value`, { value })}
      oninput={(value: number) => {
        save(id, value);
      }}
    />
  </div>
{/each}

<style>
  div {
    margin-top: 0.75rem;
  }
</style>
