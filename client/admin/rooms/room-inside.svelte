<script lang="ts">
  import { roomInsideShape } from '#shared/protocol/admin';
  import { playersAddress } from '../address.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import Loaded from '../parts/loaded.svelte';
  import { Polled } from '../polled.svelte.ts';
  import { t } from '../text.ts';

  const { code }: { code: string } = $props();
  const inside = new Polled(
    getDashboard().session,
    roomInsideShape,
    () => `/admin/lobbies/${code}`,
  );
</script>

<Loaded from={inside}>
  {#snippet children(room)}
    {#each ['players', 'spectators'] as const as group (group)}
      <p class="tools">
        <span class="muted">{t(`admin.rooms.inside.${group}`, { total: room[group].length })}</span>
        {#each room[group] as username (username)}<a href={playersAddress(username)}>
            <bdi>{username}</bdi>
          </a>{/each}
      </p>
    {/each}
    {#each room.chat as { username, text }, i (i)}<p>
        <b><bdi>{username}</bdi></b> <bdi>{text}</bdi>
      </p>{:else}<p class="muted">{t('friends.noEvidence')}</p>{/each}
  {/snippet}
</Loaded>
