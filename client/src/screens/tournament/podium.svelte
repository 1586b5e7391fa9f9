<script lang="ts">
  import type { TournamentStanding } from '#shared/protocol/tournaments';
  import { markedName } from '../../bots/marked-name.ts';
  import { takeFocus } from '../../components/take-focus.ts';
  import { t } from '../../locales/translate.svelte.ts';

  const { standings }: { standings: readonly TournamentStanding[] } = $props();
  const steps = $derived(
    [1, 2, 3]
      .map((place) => ({
        place,
        holders: standings.filter((standing) => standing.place === place && !standing.absent),
      }))
      .filter(({ holders }) => holders.length > 0),
  );
</script>

{#if steps.length === 0}<p class="muted">{t('tournament.nobodyPlayed')}</p>{/if}
<ol aria-label={t('tournament.podium')} tabindex="-1" {@attach takeFocus}>
  {#each steps as { place, holders } (place)}
    <li class="place-{place}">
      {#if place === 1}<span class="crown" role="img" aria-label={t('tournament.champion')}
        ></span>{/if}
      {#each holders as holder (holder.seed)}<bdi>{markedName(holder)}</bdi>{/each}
      <span class="step">{place}</span>
    </li>
  {/each}
</ol>

<style>
  p {
    text-align: center;
  }

  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.5em;
    margin: 0;
    padding: 1em 0 0;
    list-style: none;
    outline: none;
  }

  li {
    display: grid;
    flex: 0 1 11em;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.35em;
    min-width: 0;
    color: var(--tone);
    text-align: center;
    animation: rise var(--arrive) backwards;
  }

  .place-1 {
    --tone: var(--secondary);
    --height: 7em;
    order: 2;
    animation-delay: 600ms;
  }

  .place-2 {
    --tone: var(--accent);
    --height: 5em;
    order: 1;
    animation-delay: 300ms;
  }

  .place-3 {
    --tone: var(--primary);
    --height: 3.5em;
    order: 3;
  }

  bdi {
    font-size: 1.25em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .crown {
    width: 3em;
    height: 2em;
    background: var(--tone);
    clip-path: polygon(0 15%, 25% 55%, 50% 0, 75% 55%, 100% 15%, 88% 100%, 12% 100%);
  }

  .step {
    display: grid;
    place-items: center;
    width: 100%;
    height: var(--height);
    border: 0.125rem solid var(--tone);
    border-radius: var(--radius) var(--radius) 0 0;
    background: linear-gradient(color-mix(in srgb, var(--tone) 22%, var(--panel)), var(--panel));
    box-shadow: 0 0 1.5em color-mix(in srgb, var(--tone) 35%, transparent);
    font-family: var(--font-arcade);
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 2em;
    }
  }
</style>
