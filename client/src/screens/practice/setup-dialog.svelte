<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';
  import type { Game } from '#shared/kit/game';
  import type { Manifest } from '#shared/kit/manifest';
  import { seatRange } from '#shared/kit/modes';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import LoadoutField from '../../loadouts/loadout-field.svelte';
  import { refusalOfLoadout } from '../../loadouts/refusal-of-loadout.ts';
  import LoadoutRefusal from '../../loadouts/loadout-refusal.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { PracticeSetup } from '../../offline/offline-match.ts';
  import { getShell } from '../../shell.ts';
  import ChoiceField from '../new-room/choice-field.svelte';
  import { wholeNumbers } from '../new-room/room-draft.ts';
  import type { SettingValues } from '../new-room/setting-fields.ts';
  import SettingsForm from '../new-room/settings-form.svelte';
  import { FormProblems, setFormProblems } from '../new-room/form-problems.svelte.ts';
  import ProblemList from '../new-room/problem-list.svelte';

  interface Props {
    manifest: Manifest;
    game: Game;
    setup: PracticeSetup;
    onstart: (setup: PracticeSetup) => void;
    onclose: () => void;
  }

  const { manifest, game, setup, onstart, onclose }: Props = $props();
  const { loadouts } = getShell();
  const problems = setFormProblems(new FormProblems());

  let draft = $derived(setup);
  const botCounts = $derived(
    wholeNumbers(seatRange(manifest.metadata).min - 1, manifest.metadata.maxPlayers - 1),
  );
  const loadoutRefusal = $derived(
    refusalOfLoadout(game, loadouts.of(manifest.id)?.request, draft.settings),
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (problems.check() && !loadoutRefusal) onstart(draft);
  }
</script>

<Dialog title={t('practice.title')} {onclose}>
  <form novalidate onsubmit={submit}>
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
      <SettingsForm
        rules={game.rules}
        values={draft.settings}
        onchange={(settings: SettingValues) => (draft = { ...draft, settings })}
      />
    </div>
    <LoadoutField gameId={manifest.id} settings={draft.settings} />
    {#if loadoutRefusal}<LoadoutRefusal gameId={manifest.id} refusal={loadoutRefusal} />{/if}
    <ProblemList />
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
