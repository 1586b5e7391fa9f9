<script lang="ts">
  import { onMount } from 'svelte';
  import type { Refusal } from '#shared/kit/rules';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import { isLoadoutRefusal } from '../../loadouts/is-loadout-refusal.ts';
  import LoadoutRefusal from '../../loadouts/loadout-refusal.svelte';
  import { t, tGame, tRefusal } from '../../locales/translate.svelte.ts';
  import { refusalOf } from '../../net/failure.ts';
  import { orRunningMatch, startBotMatch } from '../../net/find-match.ts';
  import { serverOf } from '../../net/server.ts';
  import type { RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import { prepareGame } from '../game/prepare-game.ts';
  import type { BotMatch } from './desk.svelte.ts';

  interface Props {
    from: RouteTo<'gamePage'>;
    match: BotMatch;
    onclose: () => void;
  }

  const { from, match, onclose }: Props = $props();
  const shell = getShell();
  const server = serverOf(shell);
  const cancel = new AbortController();
  const { signal } = cancel;
  let refusal = $state.raw<Refusal>();

  async function start(): Promise<void> {
    const { game } = from;
    const { level: botLevel, settings, loadout: own } = match;
    refusal = undefined;
    try {
      await Promise.all([
        import('../room/room-screen.svelte'),
        prepareGame(game, shell.settings.values),
      ]);
      signal.throwIfAborted();
      const loadout = own ?? shell.loadouts.of(game)?.request;
      const wanted = { game, botLevel, settings, loadout };
      const room = await orRunningMatch(server, signal, startBotMatch(server, wanted, signal));
      shell.joinedRoom = room;
      if (room.gameId === game) shell.pageMatch = { code: room.code, from, loadout: own };
      shell.router.go({ screen: 'room', code: room.code });
    } catch (error) {
      if (!signal.aborted) refusal = refusalOf(error);
    }
  }

  onMount(() => {
    void start();
    return () => {
      cancel.abort();
    };
  });
</script>

<Dialog title={tGame(from.game)('title')} tone={refusal ? 'danger' : 'accent'} {onclose}>
  {#if !refusal}
    <LoadingState message={t('matchmaking.preparing')} />
  {:else if isLoadoutRefusal(refusal) && match.loadout === undefined}
    <LoadoutRefusal gameId={from.game} {refusal} ondefault={start} />
  {:else}
    <p role="alert">{tRefusal(refusal, from.game)}</p>
  {/if}
  <div class="actions">
    {#if refusal && !isLoadoutRefusal(refusal)}<Button onclick={start}>
        {t('common.retry')}
      </Button>{/if}
    <Button tone="muted" onclick={onclose}>{t('common.cancel')}</Button>
  </div>
</Dialog>
