<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Refusal } from '#shared/kit/rules';
  import { doneShape } from '#shared/protocol/server-info';
  import Button from '../components/button.svelte';
  import { t, tRefusal } from '../locales/translate.svelte.ts';
  import { refusalOf } from '../net/failure.ts';
  import { serverOf } from '../net/server.ts';
  import { getShell } from '../shell.ts';
  import FriendRows from './friend-rows.svelte';

  /** `here` are the names of those in the room. */
  const { code, here }: { code: string; here: string[] } = $props();
  const { api } = serverOf(getShell());
  const invited = new SvelteSet<string>();
  let refusal = $state.raw<Refusal>();

  async function invite(username: string): Promise<void> {
    refusal = undefined;
    try {
      const path = `/api/rooms/${encodeURIComponent(code)}/invite`;
      await api.call('POST', path, doneShape, { username });
      invited.add(username);
    } catch (error) {
      refusal = refusalOf(error);
    }
  }
</script>

<div class="invite">
  <FriendRows>
    {#snippet name(username)}<b><bdi>{username}</bdi></b>{/snippet}
    {#snippet actions({ username, online, room }, nameId)}
      {#if online && room?.code !== code && !here.includes(username)}
        <Button
          tone={invited.has(username) ? 'muted' : 'primary'}
          aria-describedby={nameId}
          onclick={() => invite(username)}
        >
          {t(invited.has(username) ? 'friends.invited' : 'friends.invite')}
        </Button>
      {/if}
    {/snippet}
  </FriendRows>
  {#if refusal}<p class="field-problem" role="alert">{tRefusal(refusal)}</p>{/if}
</div>

<style>
  .invite {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    text-align: start;
  }
</style>
