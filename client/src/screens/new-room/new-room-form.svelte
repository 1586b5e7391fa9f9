<script lang="ts">
  import { refuseIfUndrawable } from '../../stage/can-draw.ts';
  import { onDestroy } from 'svelte';
  import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';
  import type { Manifest } from '#shared/kit/manifest';
  import type { Refusal, Rules } from '#shared/kit/rules';
  import { isLoadoutRefusal } from '../../loadouts/is-loadout-refusal.ts';
  import LoadoutRefusal from '../../loadouts/loadout-refusal.svelte';
  import LoadoutField from '../../loadouts/loadout-field.svelte';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { refusalOf } from '../../net/failure.ts';
  import { openRoom } from '../../net/enter-room.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';
  import ChoiceField from './choice-field.svelte';
  import CreationForm from './creation-form.svelte';
  import { defaultDraft, wholeNumbers, type RoomDraft } from './room-draft.ts';
  import RoomFields from './room-fields.svelte';
  import SwitchField from './switch-field.svelte';

  const { manifest, rules }: { manifest: Manifest; rules: Rules } = $props();
  const shell = getShell();
  const cancel = new AbortController();

  let draft = $derived(defaultDraft(manifest, rules));
  let persistent = $state(false);
  let wantedBots = $state(0);
  let botLevel = $state<BotLevel>('normal');
  let busy = $state(false);
  let refusal = $state.raw<Refusal>();
  const bots = $derived(Math.min(wantedBots, draft.maxPlayers - 1));

  onDestroy(() => {
    cancel.abort();
  });

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    refusal = undefined;
    try {
      const loadout = shell.loadouts.of(manifest.id)?.request;
      const wanted = { ...draft, game: manifest.id, persistent, bots, botLevel, loadout };
      await refuseIfUndrawable(() => manifest.id);
      const room = await openRoom(serverOf(shell), wanted, cancel.signal);
      shell.joinedRoom = room;
      shell.router.replace({ screen: 'room', code: room.code });
    } catch (error) {
      if (!cancel.signal.aborted) refusal = refusalOf(error);
      busy = false;
    }
  }
</script>

<CreationForm
  title={tGame(manifest.id)('title')}
  action={t('room.new.create')}
  {busy}
  refusal={refusal && isLoadoutRefusal(refusal) ? undefined : refusal}
  onsubmit={create}
>
  <RoomFields
    {manifest}
    {rules}
    {draft}
    onchange={(changes: Partial<RoomDraft>) => (draft = { ...draft, ...changes })}
  >
    <ChoiceField
      label={t('room.settings.bots')}
      value={bots}
      options={wholeNumbers(0, draft.maxPlayers - 1)}
      onchange={(count: number) => (wantedBots = count)}
    />
    <ChoiceField
      label={t('room.settings.botLevel')}
      value={botLevel}
      options={BOT_LEVELS}
      nameOf={(level: BotLevel) => t(`game.bot.${level}`)}
      onchange={(level: BotLevel) => (botLevel = level)}
    />
    {#snippet switches()}
      <SwitchField
        label={t('room.settings.persistent')}
        value={persistent}
        onchange={(value: boolean) => (persistent = value)}
      />
    {/snippet}
  </RoomFields>
  <LoadoutField gameId={manifest.id} settings={draft.settings} />
  <div class="hints muted">
    <p>{t('room.new.privateHint')}</p>
    <p>{t('room.new.ratedHint')}</p>
    <p>{t('room.new.persistentHint')}</p>
  </div>
  {#if refusal && isLoadoutRefusal(refusal)}<LoadoutRefusal
      gameId={manifest.id}
      {refusal}
      ondefault={() => (refusal = undefined)}
    />{/if}
</CreationForm>

<style>
  .hints {
    font-size: 0.875rem;
    text-align: start;
  }
</style>
