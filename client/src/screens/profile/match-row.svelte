<script lang="ts">
  import type { MatchResult } from '#shared/protocol/matches';
  import { markedName } from '../../bots/marked-name.ts';
  import LinkButton from '../../components/link-button.svelte';
  import PlayerLink from '../../components/player-link.svelte';
  import { currentLanguage, t, tGame } from '../../locales/translate.svelte.ts';
  import { summarize } from '../room/result-summary.ts';
  import { formatMoment } from './dates.ts';

  const MAX_NAMES = 3;
  const TONES = {
    win: 'primary',
    draw: 'secondary',
    loss: 'danger',
    over: 'muted',
    abandoned: 'muted',
  } as const;

  const { match, username }: { match: MatchResult; username: string } = $props();
  const { verdict, lines } = $derived(summarize(match, username));
  const own = $derived(lines.find((line) => line.own));
  const opponents = $derived(
    lines.filter((line) => !line.own && (line.team === undefined || line.team !== own?.team)),
  );
  const game = $derived(tGame(match.game)('title'));
  const date = $derived(formatMoment(match.endedAt));
  const signed = $derived(new Intl.NumberFormat(currentLanguage(), { signDisplay: 'exceptZero' }));
</script>

{#if own}
  <li style:--tone="var(--{TONES[verdict]})">
    <span class="verdict">
      {verdict === 'over' || verdict === 'abandoned' ? '–' : t(`profile.history.${verdict}`)}
    </span>
    <div class="what">
      <p>
        <b>{game}</b>
        {#if opponents.length > 0}<span class="muted">
            {t(match.together ? 'profile.history.with' : 'profile.history.against')}
          </span>{/if}
        {#each opponents.slice(0, MAX_NAMES) as opponent (opponent.seat)}
          <span class="opponent">
            {#if opponent.bot}
              {t(`game.bot.${opponent.bot}`)}
            {:else if opponent.deleted}
              <i>{t('profile.history.deleted')}</i>
            {:else}
              <PlayerLink username={opponent.username} label={markedName(opponent)} />
            {/if}
          </span>
        {/each}
      </p>
      <time class="muted" datetime={match.endedAt}>{date}</time>
    </div>
    <p class="figures">
      {#if match.abandoned}<b>{t('profile.history.abandoned')}</b>{:else}<b>
          {opponents.length === 1
            ? [own, ...opponents].map(({ score }) => score).join(' – ')
            : t('profile.history.place', { place: own.place ?? '–', players: lines.length })}
        </b>{/if}
      {#if own.eloChange === undefined}
        <span class="muted">{t('profile.history.unrated')}</span>
      {:else}
        <span class={{ gain: own.eloChange > 0, drop: own.eloChange < 0 }}>
          {t('profile.history.change', { change: signed.format(own.eloChange) })}
        </span>
      {/if}
    </p>
    <div class="replay">
      <LinkButton
        to={{ screen: 'replay', id: match.id }}
        tone="accent"
        aria-label={t('profile.history.replayOf', { game, date })}
      >
        {t('profile.history.replay')}
      </LinkButton>
    </div>
  </li>
{/if}

<style>
  li {
    display: grid;
    grid-template: 'verdict what figures replay' / 4rem minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0.5rem 1.25rem;
    padding: 0.625rem 0.875rem;
    border-inline-start: 0.1875rem solid var(--tone);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: color-mix(in srgb, var(--tone) 6%, var(--background));
  }

  .verdict {
    grid-area: verdict;
    color: var(--tone);
    font-family: var(--font-arcade);
    font-size: max(var(--least-text), 0.75rem);
  }

  .what {
    grid-area: what;
    overflow-wrap: anywhere;
  }

  .opponent:not(:last-child)::after {
    content: ', ';
  }

  time,
  .figures span {
    font-size: 0.875rem;
  }

  .figures {
    display: grid;
    grid-area: figures;
    text-align: end;
  }

  .gain {
    color: var(--primary);
  }

  .drop {
    color: var(--danger);
  }

  .replay {
    --button-text: 0.625rem;
    grid-area: replay;
  }

  @container (width < 36rem) {
    li {
      grid-template: 'what what what' 'verdict figures replay' / auto minmax(0, 1fr) auto;
      column-gap: 0.75rem;
    }
  }

  @container (width < 15rem) {
    li {
      grid-template: 'what' 'verdict' 'figures' 'replay' / minmax(0, 1fr);
    }

    .figures {
      text-align: start;
    }
  }
</style>
