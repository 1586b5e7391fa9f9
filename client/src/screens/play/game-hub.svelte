<script lang="ts">
  import { onDestroy } from 'svelte';
  import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';
  import type { CreateRoom } from '#shared/protocol/rooms';
  import Button from '../../components/button.svelte';
  import EmptyState from '../../components/empty-state.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import Page from '../../components/page.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { findGame } from '../../catalogue/games.svelte.ts';
  import { t, tGame, tRefusal } from '../../locales/translate.svelte.ts';
  import { openRoom } from '../../net/enter-room.ts';
  import { serverOf } from '../../net/server.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import { gamesRoute, type RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import ChoiceField from '../new-room/choice-field.svelte';

  const { route }: { route: RouteTo<'game'> } = $props();

  const shell = getShell();
  const [submission, leaving] = [new Submission(), new AbortController()];
  const { game } = $derived(route);
  const listed = $derived(findGame(game));
  const text = $derived(tGame(game));
  const signedIn = $derived(shell.session.account !== undefined);
  const loadout = $derived(shell.loadouts.of(game));
  const friends = $derived(shell.contacts?.names('friends') ?? []);
  let level: BotLevel = $state('normal');
  let partner = $state('');

  function open(wanted: Omit<CreateRoom, 'game'>): void {
    void submission.send(async () => {
      const room = await openRoom(
        serverOf(shell),
        { game, loadout: loadout?.request, ...wanted },
        leaving.signal,
      );
      shell.joinedRoom = room;
      shell.router.go({ screen: 'room', code: room.code });
    });
  }
  onDestroy(() => leaving.abort());
</script>

<Page title={listed ? text('title') : t('play.title')} back={gamesRoute(signedIn)} wide>
  {#if listed}
    {const { metadata, pages, leaderboards } = $derived(listed.manifest)}
    <div class="hub">
      <div class="column">
        {#if submission.refusal}<p role="alert">{tRefusal(submission.refusal, game)}</p>{/if}
        <TitledPanel title={t('play.online')} tone="primary">
          <div class="ways">
            <LinkButton to={{ screen: 'quickMatch', game }} solid>
              {t('play.quickMatch')}
            </LinkButton>
            <LinkButton to={{ screen: 'newRoom', game }}>{t('play.newRoom')}</LinkButton>
            {#if metadata.maxPlayers > 1 && !metadata.coop}<LinkButton
                to={{ screen: 'newTournament', game }}
              >
                {t('tournament.title')}
              </LinkButton>{/if}
            {#if metadata.party && signedIn}<Button
                tone="secondary"
                onclick={() => open({ settings: metadata.party?.settings })}
              >
                {t('room.modes.party')}
              </Button>{/if}
            {#if metadata.solo && leaderboards.includes('highestScore') && signedIn}
              <Button tone="secondary" onclick={() => open({ maxPlayers: 1, private: true })}>
                {t('play.scoreAttack')}
              </Button>
            {/if}
          </div>
          {#if metadata.teams}
            <div class="ways">
              {#if friends.length > 0}
                <ChoiceField
                  label={t('play.partner')}
                  value={partner}
                  options={['', ...friends]}
                  nameOf={(name: string) => name || t('play.anyone')}
                  onchange={(name: string) => (partner = name)}
                />
              {/if}
              <LinkButton
                to={{ screen: 'quickMatch', game, teams: true, partner: partner || undefined }}
              >
                {t('play.teamMatch')}
              </LinkButton>
            </div>
          {/if}
          {#if loadout}<p class="muted">{t('loadout.chosen', { label: loadout.label })}</p>{/if}
        </TitledPanel>
        <TitledPanel title={t('practice.title')} tone="accent">
          <div class="ways">
            {#if metadata.maxPlayers > 1}
              <ChoiceField
                label={t('play.botLevel')}
                value={level}
                options={BOT_LEVELS}
                nameOf={(one: BotLevel) => t(`play.levels.${one}`)}
                onchange={(next: BotLevel) => (level = next)}
              />
            {/if}
            <LinkButton to={{ screen: 'practice', game, level }} tone="accent">
              {t(metadata.maxPlayers > 1 ? 'play.bot' : 'practice.start')}
            </LinkButton>
          </div>
        </TitledPanel>
        <nav class="ways" aria-label={t('play.more')}>
          {#each pages as page (page)}
            <LinkButton to={{ screen: 'gamePage', game, page }} tone="secondary">
              {text(`pages.${page}`)}
            </LinkButton>
          {/each}
          <LinkButton to={{ screen: 'leaderboard', game }} tone="muted">
            {t('menu.leaderboard')}
          </LinkButton>
        </nav>
      </div>
      <TitledPanel title={t('play.howToPlay')} tone="secondary">
        {#if listed.cover}<img src={listed.cover} alt="" />{/if}
        <p class="rules">{text('howToPlay')}</p>
      </TitledPanel>
    </div>
  {:else}
    <EmptyState message={t('errors.game_not_found', { game })} />
  {/if}
</Page>

<style>
  .hub,
  .column {
    display: grid;
    align-content: start;
    align-items: start;
    gap: 1.25rem;
  }
  .hub {
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
  }
  .column {
    --button-text: 0.75rem;
    grid-template-columns: minmax(0, 1fr);
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.75rem;
  }
  .ways > :global(*) {
    flex: 1 1 auto;
  }
  img {
    width: 100%;
    max-height: 16rem;
    border-radius: var(--radius);
    object-fit: cover;
  }
  .rules {
    white-space: pre-line;
  }
</style>
