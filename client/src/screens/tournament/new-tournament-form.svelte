<script lang="ts">
  import type { Manifest } from '#shared/kit/manifest';
  import type { Rules } from '#shared/kit/rules';
  import { LIMITS } from '#shared/protocol/limits';
  import {
    arenaTimeLimit,
    DEFAULT_ARENA_MINUTES,
    defaultFormat,
    defaultRounds,
    longestMinutes,
  } from '#shared/protocol/tournament-timing';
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
  import IntegerField from '../new-room/integer-field.svelte';
  import { defaultDraft, wholeNumbers } from '../new-room/room-draft.ts';
  import SettingsForm from '../new-room/settings-form.svelte';
  import SwitchField from '../new-room/switch-field.svelte';
  import TimeLimitField from '../new-room/time-limit-field.svelte';
  import '../new-room/fields.css';

  const { manifest, rules }: { manifest: Manifest; rules: Rules } = $props();
  const USUAL_ENTRANTS = 8;
  /** From here on, most entrants of a knockout would only watch. */
  const CROWD = 12;

  const shell = getShell();
  const id = $props.id();
  const submission = new Submission();
  const title = $derived(tGame(manifest.id)('title'));
  const usualName = $derived(t('tournament.new.usualName', { game: title }));

  let name = $state('');
  let chosenFormat = $state<TournamentFormat>();
  let isPrivate = $state(false);
  let botsOnly = $state(false);
  const taught = new Remote(() => ownClasses(serverOf(shell).api));
  let classes = $state.raw<string[]>([]);
  let bestOf = $state<CreateTournament['bestOf']>(1);
  let { settings } = $derived(defaultDraft(manifest, rules));
  let minutes = $state(DEFAULT_ARENA_MINUTES);
  let rounds = $state<number>();
  let seats = $derived(Math.max(2, manifest.metadata.minPlayers));
  let chosenLimit = $state<number>();
  let entrants = $state(USUAL_ENTRANTS);

  const format = $derived(chosenFormat ?? (classes.length > 0 ? 'arena' : defaultFormat(rules)));
  const isArena = $derived(format === 'arena');
  const timeLimit = $derived(
    chosenLimit ?? (isArena ? arenaTimeLimit(rules, minutes) : rules.defaultTimeLimit),
  );
  const takes = $derived(longestMinutes({ format, entrants, bestOf, timeLimit, minutes, rounds }));

  function create(event: SubmitEvent): void {
    event.preventDefault();
    void submission.send(async () => {
      const request = {
        name: name.trim() || usualName,
        game: manifest.id,
        format,
        ...(isArena ? { bestOf: 1 as const, minutes, maxPlayers: seats } : { bestOf }),
        ...(format === 'swiss' && { rounds }),
        private: isPrivate,
        botsOnly,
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
      onchange={(next: TournamentFormat) => (chosenFormat = next)}
    />
    {#if isArena}
      <IntegerField
        label={t('tournament.new.minutes')}
        value={minutes}
        min={1}
        max={LIMITS.arenaMinutes}
        onchange={(next: number) => (minutes = next)}
      />
      {#if manifest.metadata.maxPlayers > 2}
        <ChoiceField
          label={t('tournament.new.seats')}
          value={seats}
          options={wholeNumbers(
            Math.max(2, manifest.metadata.minPlayers),
            manifest.metadata.maxPlayers,
          )}
          onchange={(next: number) => (seats = next)}
        />
      {/if}
    {:else}
      <IntegerField
        label={t('tournament.new.expected')}
        value={entrants}
        min={LIMITS.entrantsMin}
        max={LIMITS.entrantsMax}
        onchange={(next: number) => (entrants = next)}
      />
      <ChoiceField
        label={t('tournament.new.bestOf')}
        value={bestOf}
        options={BEST_OF}
        onchange={(next: typeof bestOf) => (bestOf = next)}
      />
    {/if}
    {#if format === 'swiss'}
      <IntegerField
        label={t('tournament.new.rounds')}
        value={rounds ?? defaultRounds(entrants)}
        min={1}
        max={LIMITS.swissRounds}
        onchange={(next: number) => (rounds = next)}
      />
    {/if}
    <TimeLimitField value={timeLimit} onchange={(next: number) => (chosenLimit = next)} />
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
    <SwitchField
      label={t('bots.only')}
      value={botsOnly}
      onchange={(next: boolean) => (botsOnly = next)}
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
  <p role="status">
    {isArena
      ? t('tournament.new.lasts', { count: takes })
      : t('tournament.new.takes', { count: takes, entrants })}
    {#if !isArena && entrants >= CROWD}{t('tournament.new.tryArena')}{/if}
  </p>
  {#if isPrivate}<p class="muted">{t('tournament.new.privateHint')}</p>{/if}
</CreationForm>
