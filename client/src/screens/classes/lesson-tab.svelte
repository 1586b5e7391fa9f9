<script lang="ts">
  import { type ClassView, gatheredShape } from '#shared/protocol/classes';
  import { LIMITS } from '#shared/protocol/limits';
  import { DEFAULT_ARENA_MINUTES } from '#shared/protocol/tournament-timing';
  import { TOURNAMENT_FORMATS, type TournamentFormat } from '#shared/protocol/tournaments';
  import Button from '../../components/button.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { findGame, listGames } from '../../catalogue/games.svelte.ts';
  import { currentLanguage, t, tGame } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';
  import ChoiceField from '../new-room/choice-field.svelte';
  import SwitchField from '../new-room/switch-field.svelte';
  import ConfirmButton from './confirm-button.svelte';
  import type { TabProps } from './followed-class.svelte.ts';

  const { followed, view }: TabProps = $props();
  const LESSON_MINUTES = [5, 10, 15, 20, 25, 30, 35, 45, 60];
  const { router } = getShell();

  let message = $state('');
  let picked = $state<string>();
  let format = $state<TournamentFormat>('arena');
  let minutes = $state(DEFAULT_ARENA_MINUTES);
  let started = $state<string>();
  let showsRealNames = $state(true);

  const open = $derived(
    listGames()
      .map(({ manifest }) => manifest.id)
      .filter((id) => view.games?.includes(id) ?? true),
  );
  const toggle = $derived(view.frozen === null ? 'freeze' : 'unfreeze');
  const game = $derived(open.find((id) => id === picked) ?? open[0]);
  const here = $derived(view.pupils.filter((pupil) => pupil.here).length);

  const nameOf = (pupil: ClassView['pupils'][number]): string =>
    showsRealNames ? pupil.realName : pupil.username;

  function doingOf(pupil: ClassView['pupils'][number]): string {
    const { room } = pupil;
    if (!room) return t(pupil.here ? 'classes.lesson.here' : 'classes.lesson.away');
    const others = view.pupils.filter((other) => other !== pupil && other.room?.code === room.code);
    const names = new Intl.ListFormat(currentLanguage()).format(others.map(nameOf));
    return t(names ? 'classes.lesson.with' : 'classes.lesson.in', {
      game: tGame(room.game)('title'),
      names,
    });
  }

  function gather(
    as: TournamentFormat | undefined,
    kind?: { party: true } | { bots: true },
  ): Promise<void> {
    return followed.submission.send(async () => {
      const { code } = await followed.call('POST', '/gather', gatheredShape, {
        game,
        ...kind,
        format: as,
        minutes: as === 'arena' ? minutes : undefined,
      });
      if (!as) router.go({ screen: 'room', code, watch: true });
      else started = code;
    });
  }
</script>

<TitledPanel title={t('classes.lesson.start')} tone="primary">
  {#if !view.isOpen}<p role="status">{t('classes.lesson.closed')}</p>{/if}
  <div class="room-fields">
    <ChoiceField
      label={t('classes.lesson.game')}
      value={game}
      options={open}
      nameOf={(id: string) => tGame(id)('title')}
      onchange={(id: string) => (picked = id)}
    />
    <ChoiceField
      label={t('tournament.new.format')}
      value={format}
      options={TOURNAMENT_FORMATS}
      nameOf={(one: TournamentFormat) => t(`tournament.formats.${one}`)}
      onchange={(next: TournamentFormat) => (format = next)}
    />
    {#if format === 'arena'}
      <ChoiceField
        label={t('tournament.new.minutes')}
        value={minutes}
        options={LESSON_MINUTES}
        onchange={(next: number) => (minutes = next)}
      />
    {/if}
  </div>
  <div class="field-row">
    <Button solid disabled={!game} onclick={() => gather(format)}>
      {t('classes.lesson.tournament')}
    </Button>
    <Button disabled={!game} onclick={() => gather(undefined)}>{t('classes.lesson.room')}</Button>
    {#if findGame(game)?.manifest.metadata.party}<Button
        onclick={() => gather(undefined, { party: true })}
      >
        {t('classes.lesson.party')}
      </Button>{/if}
    <Button disabled={!game} onclick={() => gather('arena', { bots: true })}>
      {t('bots.arena')}
    </Button>
    {#if started}
      <LinkButton to={{ screen: 'projector', code: started }} tone="secondary">
        {t('classes.lesson.projector')}
      </LinkButton>
      <LinkButton to={{ screen: 'tournament', code: started }} tone="secondary">
        {t('classes.lesson.manage')}
      </LinkButton>
    {/if}
  </div>
  <div class="field-row">
    {#if view.frozen === null}
      <input
        aria-label={t('classes.lesson.message')}
        placeholder={t('classes.lesson.message')}
        maxlength={LIMITS.chatMax}
        bind:value={message}
      />
    {:else}
      <p role="status">{t('classes.lesson.frozen')} <bdi>{view.frozen}</bdi></p>
    {/if}
    <Button tone="accent" solid onclick={() => followed.act(`/${toggle}`, { message })}>
      {t(`classes.lesson.${toggle}`)}
    </Button>
    <ConfirmButton
      label={t('classes.lesson.end')}
      warning={t('classes.lesson.endWarning')}
      onconfirm={() => followed.act('/end')}
    />
  </div>
</TitledPanel>

<TitledPanel title={t('classes.lesson.present', { here, all: view.pupils.length })}>
  {#snippet aside()}
    <SwitchField
      label={t('classes.realNames')}
      value={showsRealNames}
      onchange={(on: boolean) => (showsRealNames = on)}
    />
  {/snippet}
  <ul class="rows">
    {#each view.pupils as pupil (pupil.username)}
      <li class={{ here: pupil.here }}>
        <span class="about">
          <b><bdi>{nameOf(pupil)}</bdi></b>
          <small>
            {#if showsRealNames}<bdi>{pupil.username}</bdi>&nbsp;·{/if}
            {doingOf(pupil)}
          </small>
        </span>
        {#if pupil.room}
          <LinkButton to={{ screen: 'room', code: pupil.room.code, watch: true }} tone="accent">
            {t('room.watch')}
          </LinkButton>
        {/if}
      </li>
    {:else}
      <li class="muted">{t('classes.pupils.none')}</li>
    {/each}
  </ul>
</TitledPanel>

<style>
  .room-fields {
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
  }

  .field-row p {
    flex: 1;
    align-self: center;
  }

  .rows {
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: 0.5rem;
    max-height: none;
  }

  .rows > li {
    padding-inline: 0.75rem;
    border: 0;
    border-inline-start: 0.25rem solid var(--line);
  }

  .rows > .here {
    border-color: var(--primary);
  }
</style>
