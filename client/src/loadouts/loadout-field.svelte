<script lang="ts">
  import { untrack } from 'svelte';
  import LoadingState from '../components/loading-state.svelte';
  import { pickerLoader } from '../catalogue/games.svelte.ts';
  import { t } from '../locales/translate.svelte.ts';
  import { followLinksIn } from '../routing/follow-link.ts';
  import { Desk } from '../screens/game-page/desk.svelte.ts';
  import { getShell } from '../shell.ts';

  interface Props {
    gameId: string;
    settings: Record<string, unknown>;
    /** Leaving this screen would cost a seat, so links open in a new tab. The desktop app has none. */
    seated?: boolean;
  }

  const { gameId, settings, seated = false }: Props = $props();
  const shell = getShell();
  const { desk, loading } = untrack(() => ({
    desk: new Desk(shell, gameId),
    loading: pickerLoader(gameId)?.(),
  }));

  const follow = followLinksIn((address) => {
    if (seated && !shell.desktop) window.open(address);
    else shell.router.visit(address);
  });
</script>

{#if loading}
  <div {@attach follow}>
    {#await loading}
      <LoadingState />
    {:then Picker}
      <Picker {desk} {settings} />
    {:catch}
      <p role="alert">{t('game.trouble.notLoaded')}</p>
    {/await}
  </div>
{/if}

<style>
  div {
    width: 100%;
    min-width: 0;
    text-align: start;
  }
</style>
