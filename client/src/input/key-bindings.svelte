<script lang="ts">
  import { games, loadControls } from '../games.ts';
  import { t } from '../locales/translate.svelte.ts';
  import GameKeys from './game-keys.svelte';

  const loading = Promise.all(
    games.map(async ({ manifest: { id } }) => ({ id, ...(await loadControls(id)) })),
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
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: 1.25rem 2.5rem;
  }
</style>
