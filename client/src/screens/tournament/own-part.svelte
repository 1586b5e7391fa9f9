<script lang="ts">
  import type { TournamentView } from '#shared/protocol/tournaments';
  import EnterBots from '../../bots/enter-bots.svelte';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import LoadoutField from '../../loadouts/loadout-field.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { FollowedTournament } from '../../tournaments/followed-tournament.svelte.ts';
  import { newsFor, roomOf, watchable } from '../../tournaments/rounds.ts';
  import { settingValues } from '../new-room/setting-fields.ts';

  interface Props {
    followed: FollowedTournament;
    view: TournamentView;
    username: string;
    onenter: () => void;
  }

  const { followed, view, username, onenter }: Props = $props();
  const entered = $derived(
    view.entrants.some((one) => one.username === username && !one.withdrawn),
  );
  const standing = $derived(view.standings.find((one) => one.username === username));
  const room = $derived(roomOf(view, username));
  const [live] = $derived(watchable(view));
  const inPlay = $derived(entered && !standing?.out);
  const mustChoose = $derived(followed.unfit && inPlay && view.status !== 'open');
  const isArena = $derived(view.format === 'arena');
  const news = $derived(mustChoose ? 'unfit' : newsFor(view, username));
  let withdrawing = $state(false);

  function withdraw(): void {
    withdrawing = false;
    void followed.act('leave');
  }
</script>

<div class="own">
  <p role="status">{t(`tournament.news.${news}`)}</p>
  {#if followed.unfit && entered && view.status === 'open'}<p>{t('tournament.keptLoadout')}</p>{/if}
  {#if view.status === 'open' || mustChoose || (view.entryOpen && !entered)}<LoadoutField
      gameId={view.game}
      settings={settingValues(view.settings)}
    />{/if}
  <div class="actions">
    {#if mustChoose}
      <Button solid onclick={onenter}>{t('tournament.bring')}</Button>
    {:else if room}
      <LinkButton to={{ screen: 'room', code: room }} solid>{t('tournament.goToMatch')}</LinkButton>
    {:else if standing?.rest}
      <Button solid onclick={() => followed.act('rest', { resting: false })}>
        {t('tournament.comeBack')}
      </Button>
    {:else if view.entryOpen && !entered && !view.botsOnly}
      <Button solid={view.host !== username} onclick={onenter}>{t('tournament.enter')}</Button>
    {:else if live}
      <LinkButton
        to={{ screen: 'room', code: live.room, watch: true }}
        solid={!inPlay}
        tone="accent"
      >
        {t('tournament.watch', {
          first: live.sides[0]?.username ?? '',
          second: live.sides[1]?.username ?? '',
        })}
      </LinkButton>
    {/if}
    {#if view.entryOpen}<EnterBots
        code={view.code}
        entered={view.entrants.flatMap((one) => (one.withdrawn ? [] : one.username))}
      />{/if}
    {#if isArena && news === 'waiting'}
      <LinkButton to={{ screen: 'practice', game: view.game, level: 'normal' }}>
        {t('tournament.playBot')}
      </LinkButton>
      <Button onclick={() => followed.act('rest', { resting: true })}>
        {t('tournament.rest')}
      </Button>
    {/if}
    {#if inPlay}
      <Button tone="muted" onclick={view.status === 'open' ? withdraw : () => (withdrawing = true)}>
        {t('tournament.withdraw')}
      </Button>
    {/if}
  </div>
</div>

{#if withdrawing}
  <Dialog title={t('tournament.withdraw')} tone="danger" onclose={() => (withdrawing = false)}>
    <p>{t(isArena ? 'tournament.withdrawArena' : 'tournament.withdrawWarning')}</p>
    <div class="actions">
      <Button onclick={() => (withdrawing = false)}>{t('game.confirm.stay')}</Button>
      <Button tone="danger" onclick={withdraw}>{t('tournament.withdraw')}</Button>
    </div>
  </Dialog>
{/if}

<style>
  .own {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem 1.5rem;
    padding: 0.75rem 1.25rem;
    border: 0.0625rem solid var(--primary);
    border-radius: var(--radius);
    background: var(--panel);
    font-weight: 700;
  }
</style>
