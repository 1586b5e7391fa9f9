<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Manifest } from '#shared/kit/manifest';
  import { defaultTimeLimit, seatRange } from '#shared/kit/modes';
  import type { Rules } from '#shared/kit/rules';
  import { LIMITS } from '#shared/protocol/limits';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import ChoiceField from './choice-field.svelte';
  import './fields.css';
  import { modeOf, wholeNumbers, withMode, type Mode, type RoomDraft } from './room-draft.ts';
  import SettingsForm from './settings-form.svelte';
  import SwitchField from './switch-field.svelte';
  import TimeLimitField from './time-limit-field.svelte';

  interface Props {
    manifest: Manifest;
    rules: Rules;
    draft: RoomDraft;
    /** Seats that are taken, and so must stay. */
    taken?: number;
    disabled?: boolean;
    onchange: (changes: Partial<RoomDraft>) => void;
    /** More fields. */
    children?: Snippet;
    switches?: Snippet;
  }

  const {
    manifest,
    rules,
    draft,
    taken = 0,
    disabled,
    onchange,
    children,
    switches,
  }: Props = $props();
  const id = $props.id();
  const translate = $derived(tGame(manifest.id));
  const range = $derived(seatRange(manifest.metadata, draft));
  const seatCounts = $derived(wholeNumbers(Math.max(range.min, taken), range.max));
  const modes = $derived(
    (['classic', 'teams', 'party'] as const).filter(
      (mode) => mode === 'classic' || manifest.metadata[mode],
    ),
  );

  /** A time limit that was the default stays the default. */
  function setSeats(maxPlayers: number): void {
    const isDefault = draft.timeLimit === defaultTimeLimit(rules, draft.maxPlayers);
    onchange({
      maxPlayers,
      timeLimit: isDefault ? defaultTimeLimit(rules, maxPlayers) : draft.timeLimit,
    });
  }

  function setter<Key extends keyof RoomDraft>(key: Key): (value: RoomDraft[Key]) => void {
    return (value) => {
      onchange({ [key]: value });
    };
  }
</script>

<fieldset class="room-fields" aria-label={t('room.settings.title')} {disabled}>
  <div class={['room-field', { wide: children }]}>
    <label for={id}>{t('room.settings.name')}</label>
    <input
      {id}
      value={draft.name}
      placeholder={translate('title')}
      maxlength={LIMITS.roomNameMax}
      autocomplete="off"
      onchange={({ currentTarget }) => {
        onchange({ name: currentTarget.value });
      }}
    />
  </div>
  {#if modes.length > 1}
    <ChoiceField
      label={t('room.settings.mode')}
      value={modeOf(manifest, draft)}
      options={modes}
      nameOf={(mode: Mode) => t(`room.modes.${mode}`)}
      onchange={(mode: Mode) => onchange(withMode(manifest, draft, mode))}
    />
  {/if}
  <ChoiceField
    label={t('room.settings.maxPlayers')}
    value={draft.maxPlayers}
    options={seatCounts}
    onchange={setSeats}
  />
  <TimeLimitField value={draft.timeLimit} onchange={setter('timeLimit')} />
  {@render children?.()}
  <SettingsForm {rules} values={draft.settings} onchange={setter('settings')} />
  <div class="switches">
    <SwitchField
      label={t('room.settings.private')}
      value={draft.private}
      onchange={setter('private')}
    />
    <SwitchField label={t('room.settings.rated')} value={draft.rated} onchange={setter('rated')} />
    {@render switches?.()}
  </div>
</fieldset>

<style>
  .switches {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0 2rem;
  }
</style>
