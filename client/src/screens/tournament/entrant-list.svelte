<script lang="ts">
  import type { TournamentView } from '#shared/protocol/tournaments';
  import { markedName } from '../../bots/marked-name.ts';
  import { t } from '../../locales/translate.svelte.ts';

  const { entrants }: { entrants: TournamentView['entrants'] } = $props();
</script>

{#if entrants.length === 0}
  <p class="muted">{t('tournament.nobodyYet')}</p>
{:else}
  <ul aria-label={t('tournament.entrants', { count: entrants.length })}>
    {#each entrants as entrant, index (index)}
      <li class={{ bot: entrant.bot }}><bdi>{markedName(entrant)}</bdi></li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.35em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 0.15em 0.7em;
    border: 0.0625rem solid var(--primary);
    border-radius: 1em;
    background: var(--panel);
    overflow-wrap: anywhere;
  }

  .bot {
    border-color: var(--muted);
    border-style: dashed;
  }
</style>
