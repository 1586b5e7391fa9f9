<script lang="ts">
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import Page from '../../components/page.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import FullScreen from '../../desktop/full-screen.svelte';
  import KeyBindings from '../../input/key-bindings.svelte';
  import { currentLanguage, languages, t } from '../../locales/translate.svelte.ts';
  import { FONT_SIZE, QUALITIES, type Quality } from '../../settings/setting-values.ts';
  import { getShell } from '../../shell.ts';
  import SettingChoice from './setting-choice.svelte';
  import SettingSlider from './setting-slider.svelte';
  import SettingSwitch from './setting-switch.svelte';

  const VOLUME = { min: 0, max: 1, step: 0.05 };

  const { settings, sounds, desktop } = getShell();
  const values = $derived(settings.values);
  const percent = $derived(new Intl.NumberFormat(currentLanguage(), { style: 'percent' }));
  let resetting = $state(false);

  function describeVolume(volume: number): string {
    return volume === 0 ? t('settings.off') : percent.format(volume);
  }

  function reset(): void {
    resetting = false;
    settings.reset();
  }
</script>

{#snippet toggle(key: 'highContrast' | 'reducedMotion' | 'telemetry')}
  <SettingSwitch
    label={t(`settings.${key}`)}
    hint={t(`settings.hints.${key}`)}
    checked={values[key]}
    onchange={(checked: boolean) => {
      settings.update({ [key]: checked });
    }}
  />
{/snippet}

<Page title={t('menu.settings')}>
  <div class="panels">
    <TitledPanel title={t('settings.sound')} tone="primary">
      <SettingSlider
        label={t('settings.music')}
        {...VOLUME}
        value={values.musicVolume}
        describe={describeVolume}
        oninput={(musicVolume: number) => {
          settings.update({ musicVolume });
        }}
      />
      <SettingSlider
        label={t('settings.effects')}
        {...VOLUME}
        value={values.effectsVolume}
        describe={describeVolume}
        oninput={(effectsVolume: number) => {
          settings.update({ effectsVolume });
        }}
        onchange={() => {
          sounds.play('hello');
        }}
      />
    </TitledPanel>

    <TitledPanel title={t('settings.display')} tone="accent">
      <SettingChoice
        label={t('settings.language')}
        options={languages.map(({ code, name }) => ({ value: code, name, lang: code }))}
        value={currentLanguage()}
        onchange={(language: string) => {
          settings.update({ language });
        }}
      />
      <SettingChoice
        label={t('settings.quality')}
        hint={t('settings.hints.quality')}
        options={QUALITIES.map((value) => ({ value, name: t(`settings.qualities.${value}`) }))}
        value={values.quality}
        onchange={(quality: Quality) => {
          settings.update({ quality });
        }}
      />
      {#if desktop}<FullScreen {desktop} />{/if}
    </TitledPanel>

    <TitledPanel title={t('settings.accessibility')} tone="secondary">
      <!-- It applies on release, since the slider would otherwise move from under the pointer. -->
      <SettingSlider
        label={t('settings.fontSize')}
        min={FONT_SIZE.min}
        max={FONT_SIZE.max}
        step={1}
        value={values.fontSize}
        describe={(size: number) => t('settings.pixels', { size })}
        onchange={(fontSize: number) => {
          settings.update({ fontSize });
        }}
      />
      {@render toggle('highContrast')}
      {@render toggle('reducedMotion')}
    </TitledPanel>

    <TitledPanel title={t('settings.privacy')} tone="primary">
      {@render toggle('telemetry')}
      <p class="kept muted">{t('settings.kept')}</p>
      <Button tone="muted" onclick={() => (resetting = true)}>{t('settings.reset.open')}</Button>
    </TitledPanel>
  </div>

  <TitledPanel title={t('settings.controls')} tone="accent"><KeyBindings /></TitledPanel>
</Page>

{#if resetting}
  <Dialog title={t('settings.reset.title')} tone="danger" onclose={() => (resetting = false)}>
    <p>{t('settings.reset.warning')}</p>
    <div class="actions">
      <Button tone="muted" onclick={() => (resetting = false)}>{t('common.cancel')}</Button>
      <Button tone="danger" onclick={reset}>{t('settings.reset.confirm')}</Button>
    </div>
  </Dialog>
{/if}

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 1.5rem;
  }

  .kept {
    margin-top: auto;
    font-size: 0.875rem;
  }
</style>
