<script lang="ts">
  import type { Manifest } from '#shared/kit/manifest';
  import type { Rules } from '#shared/kit/rules';
  import { LIMITS } from '#shared/protocol/limits';
  import {
    BEST_OF,
    TOURNAMENT_FORMATS,
    type CreateTournament,
    type TournamentFormat,
  } from '#shared/protocol/tournaments';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import { getShell } from '../../shell.ts';
  import { createTournament } from '../../tournaments/tournament-calls.ts';
  import { ownClasses } from '../classes/followed-class.svelte.ts';
  import ChoiceField from '../new-room/choice-field.svelte';
  import CreationForm from '../new-room/creation-form.svelte';
  import { defaultDraft } from '../new-room/room-draft.ts';
  import SettingsForm from '../new-room/settings-form.svelte';
  import SwitchField from '../new-room/switch-field.svelte';
  import TimeLimitField from '../new-room/time-limit-field.svelte';
  import '../new-room/fields.css';

  const { manifest, rules }: { manifest: Manifest; rules: Rules } = $props();
  const shell = getShell();
  const id = $props.id();
  const submission = new Submission();
  const title = $derived(tGame(manifest.id)('title'));
  const usualName = $derived(t('tournament.new.usualName', { game: title }));

  let name = $state('');
  let format = $state<TournamentFormat>('single_elimination');
  let isPrivate = $state(false);
  const taught = new Remote(() => ownClasses(serverOf(shell).api));
  let classes = $state.raw<string[]>([]);
  let bestOf = $state<CreateTournament['bestOf']>(1);
  let { timeLimit, settings } = $derived(defaultDraft(manifest, rules));

  function create(event: SubmitEvent): void {
    event.preventDefault();
    void submission.send(async () => {
      const request = {
        name: name.trim() || usualName,
        game: manifest.id,
        format,
        bestOf,
        private: isPrivate,
        classes,
        timeLimit,
        settings,
      };
      shell.router.replace({
        screen: 'tournament',
        code: await createTournament(serverOf(shell).api, request),
      });
    });
  }
</script>

<CreationForm
  {title}
  action={t('tournament.new.create')}
  busy={submission.sending}
  refusal={submission.refusal}
  onsubmit={create}
>
  <fieldset class="room-fields" aria-label={t('room.settings.title')}>
    <div class="room-field wide">
      <label for={id}>{t('tournament.new.name')}</label>
      <input
        {id}
        bind:value={name}
        placeholder={usualName}
        maxlength={LIMITS.roomNameMax}
        autocomplete="off"
      />
    </div>
    <ChoiceField
      label={t('tournament.new.format')}
      value={format}
      options={TOURNAMENT_FORMATS}
      nameOf={(option: TournamentFormat) => t(`tournament.formats.${option}`)}
      onchange={(next: TournamentFormat) => (format = next)}
    />
    <ChoiceField
      label={t('tournament.new.bestOf')}
      value={bestOf}
      options={BEST_OF}
      onchange={(next: typeof bestOf) => (bestOf = next)}
    />
    <TimeLimitField value={timeLimit} onchange={(next: number) => (timeLimit = next)} />
    <SettingsForm
      {rules}
      values={settings}
      onchange={(next: typeof settings) => (settings = next)}
    />
    <SwitchField
      label={t('room.settings.private')}
      value={isPrivate}
      onchange={(next: boolean) => (isPrivate = next)}
    />
    {#each taught.value?.classes.filter(({ archived }) => !archived) ?? [] as one (one.id)}
      <SwitchField
        label={t('classes.for', { name: one.name })}
        value={classes.includes(one.id)}
        onchange={(on: boolean) =>
          (classes = on ? [...classes, one.id] : classes.filter((other) => other !== one.id))}
      />
    {/each}
  </fieldset>
  <p class="muted">{t(`tournament.new.hints.${format}`)}</p>
  {#if isPrivate}<p class="muted">{t('tournament.new.privateHint')}</p>{/if}
</CreationForm>
