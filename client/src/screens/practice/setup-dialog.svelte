<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';
  import type { Manifest } from '#shared/kit/manifest';
  import type { Rules } from '#shared/kit/rules';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import type { PracticeSetup } from '../../offline/offline-match.ts';
  import ChoiceField from '../new-room/choice-field.svelte';
  import GameSettings from '../new-room/game-settings.svelte';
  import { fewestSeats, wholeNumbers } from '../new-room/room-draft.ts';
  import { settingFields, type SettingValues } from '../new-room/setting-fields.ts';

  interface Props {
    manifest: Manifest;
    rules: Rules;
    setup: PracticeSetup;
    onstart: (setup: PracticeSetup) => void;
    onclose: () => void;
  }

  const { manifest, rules, setup, onstart, onclose }: Props = $props();

  let draft = $derived(setup);
  const botCounts = $derived(
    wholeNumbers(fewestSeats(manifest) - 1, manifest.metadata.maxPlayers - 1),
  );
  const problem = $derived(rules.settings.safeParse(draft.settings).error?.issues[0]?.message);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (problem === undefined) onstart(draft);
  }
</script>

<Dialog title={t('practice.title')} {onclose}>
  <form onsubmit={submit}>
    <div class="room-fields">
      {#if botCounts.length > 1}
        <ChoiceField
          label={t('room.settings.bots')}
          value={draft.bots}
          options={botCounts}
          onchange={(bots: number) => (draft = { ...draft, bots })}
        />
      {/if}
      {#if draft.bots > 0}
        <ChoiceField
          label={t('play.botLevel')}
          value={draft.level}
          options={BOT_LEVELS}
          nameOf={(level: BotLevel) => t(`play.levels.${level}`)}
          onchange={(level: BotLevel) => (draft = { ...draft, level })}
        />
      {/if}
      <GameSettings
        fields={settingFields(rules.settings)}
        values={draft.settings}
        translate={(key: string) => tGame(manifest.id)(`settings.${key}`)}
        onchange={(settings: SettingValues) => (draft = { ...draft, settings })}
      />
    </div>
    {#if problem !== undefined}<p role="alert">{t('errors.invalid_settings', { problem })}</p>{/if}
    <div class="actions">
      <Button type="submit" solid>{t('practice.start')}</Button>
      <Button tone="muted" onclick={onclose}>{t('common.cancel')}</Button>
    </div>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: 1.25rem;
    width: 100%;
  }
</style>
