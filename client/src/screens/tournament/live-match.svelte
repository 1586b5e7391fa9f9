<script lang="ts">
  import Lazy from '../../components/lazy.svelte';
  import { joinRoom } from '../../net/enter-room.ts';
  import type { RoomConnection } from '../../net/room-connection.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';

  /** `onidle` tells that the room cannot be watched, or that its match has not begun. */
  const { room, onidle }: { room: string; onidle: () => void } = $props();
  const shell = getShell();
  /** How long to look at a room whose players have not come, before trying another. */
  const IDLE_TIMEOUT_MS = 4000;
  let connection = $state.raw<RoomConnection>();

  $effect(() => {
    const leaving = new AbortController();
    let joined: RoomConnection | undefined;
    let begun = false;
    const timer = setInterval(() => {
      if (!begun) onidle();
    }, IDLE_TIMEOUT_MS);
    joinRoom(serverOf(shell), room, 'spectator', leaving.signal).then(
      (next) => {
        connection = joined = next;
        next.onRoom(({ phase }) => (begun = phase !== 'waiting'));
      },
      // The room closed meanwhile, and the timer moves on to another.
      () => undefined,
    );
    return () => {
      clearInterval(timer);
      leaving.abort();
      joined?.leave();
      connection = undefined;
    };
  });
</script>

<div class="live">
  {#if connection}
    {const feed = $derived(connection)}
    <Lazy module={import('../game/game-screen.svelte')}>
      {#snippet children(GameScreen)}{#key feed}<GameScreen
            gameId={feed.gameId}
            {feed}
            username=""
          />{/key}{/snippet}
    </Lazy>
  {/if}
</div>

<style>
  .live {
    min-height: 20rem;
    overflow: hidden;
    border: 0.125rem solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
  }

  .live :global(.game) {
    height: 100%;
  }
</style>
