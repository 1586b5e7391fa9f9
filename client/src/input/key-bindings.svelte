<script lang="ts">
  import { listGames, loadControls } from '../catalogue/games.svelte.ts';
  import { t } from '../locales/translate.svelte.ts';
  import GameKeys from './game-keys.svelte';

  const loading = Promise.all(
    listGames().map(async ({ manifest: { id } }) => ({ id, ...(await loadControls(id)) })),
  );
</script>

<p class="muted">{t('controls.howToBind')}</p>
{#await loading then loaded}
  <div>
    {#each loaded as { id, actions, preferences } (id)}
      {#if actions.length + preferences.length > 0}<GameKeys
          gameId={id}
          definitions={actions}
          {preferences}
        />{/if}
    {/each}
  </div>
{:catch}
  <p role="alert">{t('controls.notLoaded')}</p>
{/await}

<style>
  div {
    columns: 20rem;
    column-gap: 2.5rem;
  }

  /* Columns, not a grid: games have very different numbers of keys, and rows would leave holes. */
  div > :global(*) {
    break-inside: avoid;
  }
</style>
