<script lang="ts">
  import { ingestedShape } from '#shared/protocol/genie';
  import Button from '../../src/components/button.svelte';
  import { tGame } from '../../src/locales/translate.svelte.ts';
  import { Remote } from '../../src/net/remote.svelte.ts';
  import { Submission } from '../../src/net/submission.svelte.ts';
  import { playersAddress } from '../address.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import Fault from '../parts/fault.svelte';
  import { t } from '../text.ts';

  const { matchId: listedId }: { matchId: string } = $props();
  const { session, say } = getDashboard();
  // Each fresh list of rooms gives the id anew, and only another id is worth asking again for.
  const matchId = $derived(listedId);
  const match = new Remote(() =>
    session.ask('/admin/rpc/genie_ingest_state', { matchId }, ingestedShape),
  );
  const injection = new Submission();

  function inject(type: string, name: string): Promise<void> {
    return injection.send(async () => {
      await session.tell('/admin/rpc/genie_inject_event', { matchId, event: { type } });
      say(t('admin.rooms.injected', { name }));
    });
  }
</script>

<div class="whole stack">
  {#if match.value}
    {const { game, seats, rated, injectable } = $derived(match.value)}
    <p class="tools">
      <span class="muted">{t('admin.rooms.playing')}</span>
      {#each seats as { username, bot }, seat (seat)}
        {#if bot}
          <bdi>{username}</bdi>
        {:else}
          <a href={playersAddress(username)}><bdi>{username}</bdi></a>
        {/if}
      {/each}
    </p>
    {#if !rated && injectable.length > 0}
      <div class="tools">
        <span class="muted">{t('admin.rooms.events')}</span>
        {#each injectable as { type } (type)}
          {const name = $derived(tGame(game)(`injections.${type}`))}
          <Button tone="secondary" onclick={() => inject(type, name)}>{name}</Button>
        {/each}
      </div>
    {/if}
  {/if}
  <Fault refusal={injection.refusal ?? match.refusal} />
</div>

<style>
  .whole {
    gap: 0.5rem;
    padding-top: 0.625rem;
    border-top: 0.0625rem solid var(--line);
  }

  p {
    column-gap: 1rem;
  }
</style>
