<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PlayerPresence } from '#shared/protocol/friends';
  import '../lobby/rows.css';
  import { t, tGame, tRefusal } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';
  import AddFriend from './add-friend.svelte';
  import { watchFriends } from './friend-watch.svelte.ts';

  interface Props {
    name: Snippet<[username: string]>;
    /** What can be done with a friend. `nameId` is the id of their name, to describe buttons by. */
    actions: Snippet<[friend: PlayerPresence, nameId: string]>;
  }

  const { name, actions }: Props = $props();
  const id = $props.id();
  const watch = watchFriends(getShell());

  function statusOf({ online, room }: PlayerPresence): string {
    if (!watch.loaded) return t('common.loading');
    if (!room) return t(online ? 'friends.online' : 'friends.offline');
    const gathered = room.phase === 'waiting' || room.phase === 'finished';
    return t(gathered ? 'friends.inRoom' : 'friends.playing', { game: tGame(room.game)('title') });
  }
</script>

{#if watch.friends.length > 0}
  <ul class="rows">
    {#each watch.friends as friend, i (friend.username)}
      <li>
        <i class={{ online: friend.online }} aria-hidden="true"></i>
        <div class="about">
          <span id="{id}-{i}">{@render name(friend.username)}</span>
          <small>{statusOf(friend)}</small>
        </div>
        {@render actions(friend, `${id}-${i}`)}
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">{t('friends.empty')}</p>
{/if}
{#if watch.refusal}<p class="field-problem">{tRefusal(watch.refusal)}</p>{/if}
<AddFriend />

<style>
  i {
    width: 0.625rem;
    height: 0.625rem;
    margin-inline-end: 0.125rem;
    border: 0.125rem solid var(--muted);
    border-radius: 50%;
  }

  .online {
    border-color: var(--primary);
    background: var(--primary);
    box-shadow: 0 0 0.5rem var(--primary);
  }
</style>
