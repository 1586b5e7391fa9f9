<script lang="ts">
  import type { RoomView, SeatView } from '#shared/protocol/room-state';
  import Button from '../../components/button.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { seatColors } from '../../play/seat-colors.ts';
  import { describeSeats, presentSeats } from '../../play/seats.ts';
  import SeatMark from '../game/seat-mark.svelte';

  interface Props {
    room: RoomView;
    /** Undefined for a spectator. */
    own: SeatView | undefined;
    /** Whether the game has loaded. */
    prepared: boolean;
    onready: (ready: boolean) => void;
    hosting: boolean;
    onremove: (username: string) => void;
    onteam: (username: string, team: number) => void;
  }

  const { room, own, hosting, prepared, onready, onremove, onteam }: Props = $props();
  const seats = $derived(presentSeats(room));
  const names = $derived(describeSeats(seats, t).map(({ name }) => name));

  const MAX_FREE_ROWS = 3;
  const free = $derived(room.maxPlayers - seats.length);

  function statusOf({ connected, ready }: SeatView): string {
    if (!connected) return 'away';
    return ready ? 'ready' : 'notReady';
  }
</script>

<ol aria-label={t('room.players')} {@attach seatColors(seats)}>
  {#each seats as seat, index (seat.username)}
    <li class={{ own: seat === own }} style:--tone="var(--seat-{index})">
      <SeatMark seat={index} />
      <p>
        <bdi>{names[index]}</bdi>
        {#if seat === own}<small>{t('common.you')}</small>{/if}
        {#if seat.username === room.host}<small class="host">{t('room.host')}</small>{/if}
        {#if !seat.bot}<small>{t('room.elo', { elo: seat.elo })}</small>{/if}
      </p>
      {#if seat.team !== undefined && room.teams}
        {const name = $derived(t('room.team', { number: seat.team + 1 }))}
        {const next = $derived((seat.team + 1) % room.teams)}
        {#if room.host && (seat === own || hosting)}
          <Button
            tone="accent"
            title={t('room.changeTeam')}
            onclick={() => onteam(seat.username, next)}
          >
            {name}
          </Button>
        {:else}<span class="status">{name}</span>{/if}
      {/if}
      {#if seat === own}
        <Button
          solid={seat.ready}
          aria-pressed={seat.ready}
          disabled={!prepared}
          onclick={() => {
            onready(!seat.ready);
          }}
        >
          <span class="box" aria-hidden="true">{seat.ready ? '✓' : ''}</span>
          {t('room.ready')}
        </Button>
      {:else}
        <span class={['status', statusOf(seat)]}>{t(`room.${statusOf(seat)}`)}</span>
        {#if hosting}
          <Button
            tone="muted"
            aria-label={t('room.removeNamed', { name: names[index] ?? '' })}
            onclick={() => {
              onremove(seat.username);
            }}
          >
            {t('room.remove')}
          </Button>
        {/if}
      {/if}
    </li>
  {/each}
  {#if free > MAX_FREE_ROWS}
    <li class="free muted">{t('room.freeSeats', { count: free })}</li>
  {:else}
    {#each { length: room.maxPlayers - seats.length }}
      <li class="free muted">{t('room.freeSeat')}</li>
    {/each}
  {/if}
</ol>

<style>
  ol {
    --button-height: 2.25rem;
    --button-text: 0.625rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem min(0.9rem, 2vw);
    min-height: 3.125rem;
    padding: 0.3rem 0.5rem 0.3rem 1rem;
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  .own {
    border-color: var(--tone);
  }

  .free {
    border-style: dashed;
    background: color-mix(in srgb, var(--background) 80%, transparent);
  }

  p {
    flex: 1 1 6rem;
    overflow-wrap: anywhere;
  }

  bdi {
    font-size: 1.125rem;
    font-weight: 700;
  }

  small {
    display: inline-block;
    margin-left: 0.4rem;
    color: var(--muted);
  }

  .host {
    color: var(--secondary);
  }

  .box {
    width: 1rem;
    height: 1rem;
    border: 0.125rem solid;
    border-radius: 0.2rem;
    font: 700 max(var(--least-text), 0.75rem) / 1 var(--font-text);
  }

  .status {
    padding-right: 0.5rem;
    color: var(--muted);
    font: max(var(--least-text), 0.625rem) / 1.4 var(--font-arcade);
  }

  .ready {
    color: var(--primary);
  }

  .away {
    color: var(--danger);
  }
</style>
