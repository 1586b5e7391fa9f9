<script lang="ts">
  import { untrack } from 'svelte';
  import { CHAT_MODES, type ChatMode } from '#shared/protocol/chat';
  import type { ClassChanges } from '#shared/protocol/classes';
  import { LIMITS } from '#shared/protocol/limits';
  import Button from '../../components/button.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { listGames } from '../../catalogue/games.svelte.ts';
  import QuickForm from '../../lobby/quick-form.svelte';
  import { currentLanguage, t, tGame } from '../../locales/translate.svelte.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import SubmitRow from '../account/submit-row.svelte';
  import ChoiceField from '../new-room/choice-field.svelte';
  import SwitchField from '../new-room/switch-field.svelte';
  import ConfirmButton from './confirm-button.svelte';
  import type { TabProps } from './followed-class.svelte.ts';

  const { followed, view }: TabProps = $props();
  const id = $props.id();
  const submission = new Submission();
  const ALL_GAMES = listGames().map(({ manifest }) => manifest.id);
  const WEEK = [1, 2, 3, 4, 5, 6, 7];

  const stored = untrack(() => view);
  const zones = [...new Set([stored.timeZone, ...Intl.supportedValuesOf('timeZone')])];
  const draft = $state({
    name: stored.name,
    chat: stored.chat,
    timeZone: stored.timeZone,
    games: stored.games ?? ALL_GAMES,
  });
  const hours = $state(stored.hours ?? { days: [1, 2, 3, 4, 5], from: '08:00', to: '16:00' });
  let hasHours = $state(stored.hours !== null);

  /** 2024 began on a Monday. */
  const nameOfDay = (day: number): string =>
    new Date(2024, 0, day).toLocaleDateString(currentLanguage(), { weekday: 'long' });

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const changes: ClassChanges = {
      ...draft,
      games: ALL_GAMES.every((one) => draft.games.includes(one)) ? null : draft.games,
      hours: hasHours ? hours : null,
    };
    void submission.send(() => followed.change('', changes, 'PATCH'));
  }

  const teacherPath = (name: string): string => `/teachers/${encodeURIComponent(name)}`;
  const addTeacher = (name: string): Promise<undefined> =>
    followed.change(teacherPath(name), {}, 'PUT').then(() => undefined);
</script>

<TitledPanel title={t('classes.tabs.settings')}>
  <form onsubmit={save} oninput={() => submission.clear()}>
    <div class="room-fields">
      <div class="room-field">
        <label for={id}>{t('classes.name')}</label>
        <input {id} required maxlength={LIMITS.roomNameMax} bind:value={draft.name} />
      </div>
      <ChoiceField
        label={t('chat.title')}
        value={draft.chat}
        options={CHAT_MODES}
        nameOf={(mode: ChatMode) => t(`classes.chat.${mode}`)}
        onchange={(mode: ChatMode) => (draft.chat = mode)}
      />
      <ChoiceField
        label={t('classes.settings.timeZone')}
        value={draft.timeZone}
        options={zones}
        onchange={(zone: string) => (draft.timeZone = zone)}
      />
    </div>
    <fieldset class="room-fields">
      <legend class="muted">{t('classes.settings.games')}</legend>
      {#each ALL_GAMES as game (game)}
        <label class="room-switch">
          <input type="checkbox" value={game} bind:group={draft.games} />{tGame(game)('title')}
        </label>
      {/each}
    </fieldset>
    <SwitchField
      label={t('classes.settings.hours')}
      value={hasHours}
      onchange={(on: boolean) => (hasHours = on)}
    />
    {#if hasHours}
      <div class="room-fields">
        {#each WEEK as day (day)}
          <label class="room-switch">
            <input type="checkbox" value={day} bind:group={hours.days} />{nameOfDay(day)}
          </label>
        {/each}
      </div>
      <div class="room-fields">
        {#each ['from', 'to'] as const as end (end)}
          <div class="room-field">
            <label for="{id}-{end}">{t(`classes.${end}`)}</label>
            <input id="{id}-{end}" type="time" required bind:value={hours[end]} />
          </div>
        {/each}
      </div>
    {/if}
    <SubmitRow {submission} label={t('classes.settings.save')} done={t('classes.settings.saved')} />
  </form>
</TitledPanel>

<TitledPanel title={t('classes.settings.teachers')} tone="secondary">
  <ul class="rows">
    {#each view.teachers as name (name)}
      <li>
        <bdi class="about">{name}</bdi>
        {#if view.teachers.length > 1}
          <ConfirmButton
            label={t('classes.settings.remove')}
            warning={t('classes.settings.removeWarning', { name })}
            onconfirm={() => followed.act(teacherPath(name), {}, 'DELETE')}
          />
        {/if}
      </li>
    {/each}
  </ul>
  <QuickForm
    label={t('classes.settings.teacherName')}
    action={t('classes.settings.add')}
    submit={addTeacher}
  />
</TitledPanel>

<TitledPanel title={t('classes.settings.endOfTerm')} tone="danger">
  <p>{t('classes.settings.archiveHint')}</p>
  <div class="field-row">
    <Button
      tone={view.archived ? 'primary' : 'danger'}
      onclick={() => followed.act('', { archived: !view.archived }, 'PATCH')}
    >
      {t(view.archived ? 'classes.settings.reopen' : 'classes.settings.archive')}
    </Button>
  </div>
</TitledPanel>

<style>
  form {
    display: grid;
    gap: 1rem;
  }
</style>
