<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { currentLanguage, languages, setLanguage } from '../src/locales/translate.svelte.ts';
  import { applySettings } from '../src/settings/apply-settings.ts';
  import { nearestLanguage } from '../src/settings/setting-values.ts';
  import { browserStorage } from '../src/settings/settings-storage.ts';
  import { Settings } from '../src/settings/settings.svelte.ts';
  import { placeOf } from './address.ts';
  import { AdminSession } from './admin-session.svelte.ts';
  import Dashboard from './dashboard.svelte';
  import Field from './parts/field.svelte';
  import SignIn from './sign-in.svelte';
  import { t } from './text.ts';

  const session = new AdminSession();
  const settings = new Settings(
    browserStorage(() => localStorage),
    () => ({
      language: nearestLanguage(navigator.languages, languages),
      reducedMotion: prefersReducedMotion.current,
    }),
  );

  session.takeFromAddress();
  let place = $state.raw(placeOf(location.hash));

  $effect(() => {
    // A language that cannot be fetched leaves the page in the one that it has.
    setLanguage(settings.values.language).catch(() => undefined);
  });
  $effect(() => {
    document.documentElement.lang = currentLanguage();
  });
  $effect.pre(() => {
    applySettings(document.documentElement, settings.values);
  });
</script>

<svelte:window
  onhashchange={() => {
    session.takeFromAddress();
    place = placeOf(location.hash);
  }}
/>

<div class="page">
  {#if session.jwt === undefined}
    <SignIn {session} />
  {:else}
    <Dashboard {session} {place} highContrast={settings.values.highContrast} />
  {/if}
  <footer>
    <Field label={t('admin.language')}>
      <select
        value={currentLanguage()}
        onchange={({ currentTarget }) => settings.update({ language: currentTarget.value })}
      >
        {#each languages as { code, name } (code)}
          <option value={code} lang={code}>{name}</option>
        {/each}
      </select>
    </Field>
    <label class="choice">
      <input
        type="checkbox"
        checked={settings.values.highContrast}
        onchange={({ currentTarget }) => settings.update({ highContrast: currentTarget.checked })}
      />
      {t('admin.highContrast')}
    </label>
  </footer>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: 1.5rem;
    max-width: 80rem;
    min-height: 100dvh;
    margin-inline: auto;
    padding: 1.25rem min(2rem, 4vw);
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: end;
    gap: 0.5rem 1.5rem;
    margin-top: auto;
  }
</style>
