<script lang="ts">
  import type { TournamentMatch } from '#shared/protocol/tournaments';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import MatchCard from './match-card.svelte';

  interface Props {
    match: TournamentMatch;
    /** Given for the host. */
    oncorrect?: (winner: string | null) => void;
    onclose: () => void;
  }

  const { match, oncorrect, onclose }: Props = $props();
  const winners = $derived([
    ...match.sides.map(({ username }) => username),
    ...(match.bracket === 'league' ? [null] : []),
  ]);
</script>

<Dialog title={t('tournament.match', { number: match.id + 1 })} {onclose}>
  <MatchCard {match} />
  {#if match.verdict && match.verdict !== 'played'}<p class="muted">
      {t(`tournament.verdicts.${match.unattended ? 'unattended' : match.verdict}`)}
    </p>{/if}
  <div class="actions">
    {#if match.room !== null}
      <LinkButton to={{ screen: 'room', code: match.room, watch: true }} solid>
        {t('room.watch')}
      </LinkButton>
    {/if}
    {#each match.games as id, index (id)}
      <LinkButton to={{ screen: 'replay', id }} tone="accent">
        {t('tournament.replay', { number: index + 1 })}
      </LinkButton>
    {/each}
    <Button tone="muted" onclick={onclose}>{t('common.back')}</Button>
  </div>
  {#if oncorrect}
    <p class="muted">{t('tournament.host.correctWarning')}</p>
    <div class="actions">
      {#each winners as name, index (index)}
        <Button tone="secondary" onclick={() => oncorrect(name)}>
          {name === null ? t('tournament.host.makeDraw') : t('tournament.host.award', { name })}
        </Button>
      {/each}
    </div>
  {/if}
</Dialog>
