<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Manifest } from '#shared/kit/manifest';
  import type { Rules } from '#shared/kit/rules';
  import { LIMITS } from '#shared/protocol/limits';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import ChoiceField from './choice-field.svelte';
  import './fields.css';
  import { minSeats, wholeNumbers, type RoomDraft } from './room-draft.ts';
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
  const seatCounts = $derived(
    wholeNumbers(Math.max(minSeats(manifest), taken), manifest.metadata.maxPlayers),
  );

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
  <ChoiceField
    label={t('room.settings.maxPlayers')}
    value={draft.maxPlayers}
    options={seatCounts}
    onchange={setter('maxPlayers')}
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
