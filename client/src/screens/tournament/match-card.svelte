<script lang="ts">
  import type { TournamentMatch } from '#shared/protocol/tournaments';
  import { markedName } from '../../bots/marked-name.ts';
  import { t } from '../../locales/translate.svelte.ts';

  interface Props {
    match: TournamentMatch;
    username?: string;
    /** Makes the card a button. */
    onpick?: (match: TournamentMatch) => void;
  }

  const { match, username, onpick }: Props = $props();
  const pickable = $derived(
    onpick !== undefined && match.sides.every((side) => side.username !== null),
  );
  const played = $derived(match.verdict === 'played' || match.sides.some(({ wins }) => wins > 0));
</script>

{#snippet lines()}
  {#each match.sides as side, index (index)}
    {const won = $derived(
      side.username !== null && side.username === match.winner && !match.unattended,
    )}
    <span
      class={[
        'side',
        {
          won,
          lost: (match.winner !== null || match.unattended) && !won,
          own: side.username === username,
        },
      ]}
    >
      <span class="seed">{side.seed ?? ''}</span>
      <bdi title={side.username}>
        {markedName(side) || t(side.bye ? 'tournament.bye' : 'tournament.unknown')}
      </bdi>
      {#if played}<b>{side.wins}</b>{:else if won}<b aria-hidden="true">✓</b>{/if}
      {#if won}<span class="visually-hidden">{t('tournament.won')}</span>{/if}
    </span>
  {/each}
  {#if match.status === 'live'}<span class="visually-hidden">{t('tournament.live')}</span>{/if}
{/snippet}

{#if pickable}
  <button type="button" class={['match', match.status]} onclick={() => onpick?.(match)}>
    {@render lines()}
  </button>
{:else}
  <div class={['match', match.status]}>{@render lines()}</div>
{/if}

<style>
  .match {
    position: relative;
    display: grid;
    width: 100%;
    padding: 0.125em 0;
    border: 0.0625rem solid var(--line);
    border-radius: 0.35em;
    background: var(--panel);
    color: inherit;
    font: inherit;
    line-height: 1.3;
    text-align: start;
  }

  button {
    cursor: pointer;
    transition: box-shadow var(--hover);
  }

  button:hover {
    box-shadow: 0 0 0.75rem var(--accent);
  }

  .live {
    border-color: var(--secondary);
    border-left-width: 0.3em;
    box-shadow: 0 0 0.6em color-mix(in srgb, var(--secondary) 35%, transparent);
  }

  .side {
    display: grid;
    grid-template-columns: 1.7em minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.35em;
    padding-right: 0.5em;
  }

  .seed {
    color: var(--muted);
    font-size: max(var(--least-text), 0.75em);
    text-align: end;
  }

  bdi {
    overflow-wrap: anywhere;
  }

  .won {
    color: var(--primary);
    font-weight: 700;
  }

  .lost {
    color: var(--muted);
  }

  .own bdi {
    text-decoration: underline 0.125em var(--secondary);
  }
</style>
