<script lang="ts">
  import type { MatchResult } from '#shared/protocol/matches';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import '../../components/score-table.css';
  import { currentLanguage, t, tGame } from '../../locales/translate.svelte.ts';
  import { summarize } from './result-summary.ts';

  const TONES = { win: 'primary', draw: 'secondary', loss: 'danger', over: 'accent' } as const;

  interface Props {
    result: MatchResult;
    username: string;
    onclose: () => void;
  }

  const { result, username, onclose }: Props = $props();
  const { verdict, lines, again } = $derived(summarize(result, username));
  const rated = $derived(lines.some(({ eloChange }) => eloChange !== undefined));
  const signed = $derived(new Intl.NumberFormat(currentLanguage(), { signDisplay: 'always' }));
</script>

<Dialog title={t(`result.${verdict}`)} tone={TONES[verdict]} {onclose}>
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
          <td class={['rank figure', { first: line.place === 1 }]}>{line.place}</td>
          <th scope="row" class="name" style:color="var(--seat-{line.seat})">
            <bdi>{line.bot ? t(`game.bot.${line.bot}`) : line.username}</bdi>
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
  <div class="actions">
    <LinkButton to={again} replace solid>{t('result.again')}</LinkButton>
    <LinkButton to={{ screen: 'leaderboard', game: result.game }} tone="secondary">
      {t('menu.leaderboard')}
    </LinkButton>
    <Button tone="muted" onclick={onclose}>{t('result.games')}</Button>
  </div>
</Dialog>

<style>
  caption {
    padding-bottom: 0.75rem;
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
