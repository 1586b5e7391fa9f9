<script lang="ts">
  import type { OverlayProps } from 'arcadehub/kit';
  import { COLUMNS, landing, NOBODY, ROWS } from '../../../rules/index.ts';
  import type { Board, Input, Settings } from '../../../rules/index.ts';
  import { isOwnTurn } from '../state/game-mode.svelte.ts';

  const { unifiedGameState: game, t, send }: OverlayProps<Settings, Board, Input> = $props();
  const { cells, turn } = $derived(game.view);
  const nameOf = (seat = NOBODY): string => game.seats[seat]?.name ?? t('empty');
</script>

<div class="table">
  <p role="status">
    {#if game.phase === 'playing'}{isOwnTurn(game)
        ? t('yourTurn')
        : t('turn', { name: nameOf(turn) })}{/if}
  </p>
  <div class="board">
    {#each { length: COLUMNS }, column (column)}
      <button
        aria-disabled={!isOwnTurn(game) || landing(cells, column) < 0}
        onclick={() => send({ column })}
      >
        <span class="visually-hidden">{t('column', { number: column + 1 })}</span>
        {#each { length: ROWS }, row (row)}
          {const seat = $derived(cells[row * COLUMNS + column])}
          <!-- The seats differ by shape too, as on the scoreboard. -->
          <span
            class="disc"
            role="img"
            aria-label={nameOf(seat)}
            style:background="var(--seat-{seat}, var(--background))"
            style:border-radius={seat === 1 ? '15%' : '50%'}
          ></span>
        {/each}
      </button>
    {/each}
  </div>
</div>

<style>
  .table {
    display: grid;
    place-content: center;
    gap: 2cqmin;
    height: 100%;
    text-align: center;
  }
  p {
    min-height: 1.5em;
  }
  .board {
    display: flex;
    border: 2px solid var(--accent);
    border-radius: 2cqmin;
    background: var(--panel);
  }
  button {
    display: grid;
    gap: 2cqmin;
    padding: 1cqmin;
    border: 0;
    border-radius: 2cqmin;
    background: none;
  }
  button[aria-disabled='false']:hover {
    background: var(--line);
    cursor: pointer;
  }
  .disc {
    width: 11.5cqmin;
    aspect-ratio: 1;
  }
</style>
