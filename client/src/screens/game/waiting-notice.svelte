<script lang="ts">
  import type { RoomView } from '#shared/protocol/room-state';
  import { t } from '../../locales/translate.svelte.ts';
  import { describeSeats } from '../../play/seats.ts';
  import SeatMark from './seat-mark.svelte';

  const { title, room }: { title: string; room?: RoomView } = $props();

  const seats = $derived(describeSeats(room?.seats ?? [], t));
  const seated = $derived(seats.filter(({ bot, connected }) => bot || connected).length);
</script>

<div class="notice" role="status">
  <div class="marks">
    {#each [0, 1, 2, 3] as seat (seat)}
      <span style:--turn={seat}><SeatMark {seat} /></span>
    {/each}
  </div>
  <p class="title neon">{title}</p>
  {#if room}
    <ul>
      {#each seats as { name }, seat (seat)}
        <li><SeatMark {seat} /><bdi>{name}</bdi></li>
      {/each}
    </ul>
    <p class="muted">{t('game.seated', { seated, seats: room.maxPlayers })}</p>
    {#if room.waitSeconds !== undefined}<p aria-live="off">
        {t('tournament.waitLeft', { count: room.waitSeconds })}
      </p>{/if}
  {/if}
</div>

<style>
  .notice {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1.5rem;
    padding: 1rem;
    text-align: center;
  }

  .marks {
    display: flex;
    gap: 1rem;
    font-size: 1.5rem;
  }

  .marks span {
    animation: hop 1200ms calc(var(--turn) * 150ms) ease-in-out infinite;
  }

  .title {
    font-family: var(--font-arcade);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.4rem 0.8rem;
    border: var(--hud-border);
    border-radius: var(--radius);
    background: var(--hud-background);
    overflow-wrap: anywhere;
  }

  @keyframes hop {
    25% {
      translate: 0 -0.6em;
    }
    50% {
      translate: 0 0;
    }
  }
</style>
