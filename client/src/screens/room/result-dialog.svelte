<script lang="ts">
  import { endingText } from '../../play/ending-text.ts';
  import type { Snippet } from 'svelte';
  import type { MatchResult } from '#shared/protocol/matches';
  import type { RoomView } from '#shared/protocol/room-state';
  import { markedName } from '../../bots/marked-name.ts';
  import { after } from '../../components/after.ts';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import NewAchievements from '../../components/new-achievements.svelte';
  import NameButton from '../../friends/name-button.svelte';
  import PlayerMenu from '../../friends/player-menu.svelte';
  import { findGame } from '../../catalogue/games.svelte.ts';
  import { currentLanguage, t, tGame } from '../../locales/translate.svelte.ts';
  import type { RoomConnection } from '../../net/room-connection.ts';
  import { seatColors } from '../../play/seat-colors.ts';
  import { getShell } from '../../shell.ts';
  import { rematchOf, summarize } from './result-summary.ts';
  import '../../components/score-table.css';

  const TONES = {
    win: 'primary',
    draw: 'secondary',
    loss: 'danger',
    over: 'accent',
    abandoned: 'accent',
  } as const;

  interface Props {
    result: MatchResult;
    username: string;
    /** Given while this client is still in the match's room. */
    stay?: { connection: RoomConnection; room: RoomView; back: () => void };
    /** Who resigned or left, when the room can tell. */
    gaveUp?: string[];
    onleave: () => void;
    /** The title of the game's page that leaving goes back to, which is then the way on. */
    leadsTo?: string;
    /** These two replace the buttons that need a server. */
    nextMatch?: Snippet;
    onward?: Snippet;
  }

  const {
    result,
    username,
    stay,
    gaveUp = [],
    onleave,
    leadsTo,
    nextMatch,
    onward,
  }: Props = $props();
  const { verdict, lines, again } = $derived(summarize(result, username));
  const rated = $derived(lines.some(({ eloChange }) => eloChange !== undefined));
  const signed = $derived(new Intl.NumberFormat(currentLanguage(), { signDisplay: 'always' }));
  const minPlayers = $derived(findGame(result.game)?.manifest.metadata.minPlayers ?? Infinity);
  const rematch = $derived(
    stay?.connection.role === 'player' ? rematchOf(stay.room, username, minPlayers) : undefined,
  );
  const mayRematch = $derived(rematch !== undefined && rematch.stage !== 'impossible');
  const rematchNews = $derived.by(() => {
    if (rematch?.stage === 'impossible') return t('result.rematchImpossible');
    if (!rematch?.names.length) return '';
    const names = new Intl.ListFormat(currentLanguage()).format(rematch.names);
    if (rematch.stage === 'waiting') return t('result.rematchWaiting', { names });
    return t('result.rematchAsked', { names, count: rematch.names.length });
  });

  const MAX_LINES_SHOWN = 6;
  const isCrowd = $derived(lines.length > MAX_LINES_SHOWN);

  /** In a crowd nearly everyone loses, and the place says more. */
  const ownPlace = $derived(isCrowd && verdict === 'loss' && lines.find(({ own }) => own)?.place);

  function showOwnLine(list: HTMLElement): () => void {
    // Once the dialog has opened.
    return after(0, () => list.querySelector('.own')?.scrollIntoView({ block: 'nearest' }));
  }

  const shell = getShell();
  const { sounds } = shell;
  let picked = $state.raw<{ username: string; anchor: HTMLElement }>();
  $effect(() => {
    if (verdict !== 'over' && verdict !== 'abandoned') sounds.play(verdict);
  });
</script>

<Dialog
  title={ownPlace
    ? t('profile.history.place', { place: ownPlace, players: lines.length })
    : t(`result.${verdict}`)}
  tone={ownPlace ? 'accent' : TONES[verdict]}
  onclose={stay && !leadsTo ? stay.back : onleave}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (with a crowd it scrolls, so the keyboard must reach it) -->
  <div
    class={{ crowd: isCrowd }}
    tabindex={isCrowd ? 0 : undefined}
    {@attach seatColors(result.players)}
    {@attach showOwnLine}
  >
    <table class="score-table">
      <caption class="muted">
        {t(result.rated ? 'result.rated' : 'result.unrated', { game: tGame(result.game)('title') })}
      </caption>
      <thead>
        <tr>
          <th scope="col" class="rank">{t('result.place')}</th>
          <th scope="col" class="name">{t('common.player')}</th>
          <th scope="col">{t('result.score')}</th>
          {#if rated}<th scope="col">{t('result.elo')}</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each lines as line (line.seat)}
          <tr class={{ own: line.own }}>
            <td class={['rank figure', { first: line.place === 1 }]}>
              {line.place ?? '–'}
            </td>
            <th scope="row" class="name" style:color="var(--seat-{line.seat})">
              {#if line.bot || line.botAccount || line.own || line.deleted || !shell.contacts}<bdi>
                  {line.bot ? t(`game.bot.${line.bot}`) : markedName(line)}
                </bdi>{:else}<NameButton
                  username={line.username}
                  onpick={(next) => (picked = next)}
                />{/if}
              {#if line.own}<span class="you">{t('common.you')}</span>{/if}
            </th>
            <td class="figure">{line.score}</td>
            {#if line.eloChange !== undefined}
              <td>
                <span class="figure">{line.eloAfter}</span>
                <b class={{ gain: line.eloChange > 0, loss: line.eloChange < 0 }}>
                  {signed.format(line.eloChange)}
                </b>
              </td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if result.ending}<p class="note">{endingText(result)}</p>{/if}
  {#if result.abandoned}
    <p class="note">{t('result.abandonedWhy')}</p>
  {:else if gaveUp.length > (result.ending?.seat === undefined ? 0 : 1) && !isCrowd}
    {const names = $derived(new Intl.ListFormat(currentLanguage()).format(gaveUp))}
    <p class="note">{t('result.forfeited', { names, count: gaveUp.length })}</p>
  {/if}
  {#if result.pending}
    <p class="note">{t(result.rated ? 'result.pendingRated' : 'result.pending')}</p>
  {/if}
  <NewAchievements ids={lines.find(({ own }) => own)?.achievements ?? []} />
  {#if rematch}<p class="rematch" role="status">{rematchNews}</p>{/if}
  <div class="actions">
    {#if leadsTo}<Button solid onclick={onleave}>{leadsTo}</Button>{/if}
    {#if stay && rematch && mayRematch}
      <Button
        solid={!leadsTo}
        aria-disabled={rematch.stage === 'waiting'}
        onclick={() => {
          stay.connection.tell('rematch', undefined);
        }}
      >
        {t('result.rematch')}
      </Button>
    {/if}
    {#if nextMatch}
      {@render nextMatch()}
    {:else if verdict !== 'over' && !stay?.room.host && !leadsTo}
      <LinkButton to={again} replace solid={!mayRematch}>{t('result.again')}</LinkButton>
    {/if}
    {#if stay && !leadsTo}<Button onclick={stay.back}>{t('result.room')}</Button>{/if}
  </div>
  <div class="actions onward">
    {#if onward}{@render onward()}{:else}
      {#if !result.pending}<LinkButton to={{ screen: 'replay', id: result.id }} tone="accent">
          {t('result.replay')}
        </LinkButton>{/if}
      <LinkButton to={{ screen: 'leaderboard', game: result.game }} tone="secondary">
        {t('menu.leaderboard')}
      </LinkButton>
    {/if}
    {#if !leadsTo}<Button tone="muted" onclick={onleave}>{t('result.games')}</Button>{/if}
  </div>
</Dialog>
{#if picked}<PlayerMenu {...picked} playing onclose={() => (picked = undefined)} />{/if}

<style>
  .crowd {
    max-height: 45dvh;
    overflow-y: auto;
  }

  caption {
    padding-bottom: 0.75rem;
  }

  .note {
    overflow-wrap: anywhere;
  }

  .rematch {
    min-height: 1lh;
    margin-block: -0.5rem;
    color: var(--secondary);
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .onward {
    --button-height: 2.25rem;
    --button-text: 0.625rem;
    gap: 0.5rem;
  }

  /* Each row fills the table's width, so that the buttons make one block however they wrap. */
  .actions > :global(*) {
    flex: 1 1 auto;
    padding-inline: 0.625rem;
  }

  .first {
    color: var(--secondary);
  }

  .gain {
    color: var(--primary);
  }

  .loss {
    color: var(--danger);
  }
</style>
