<script lang="ts">
  import { LIMITS } from '#shared/protocol/limits';
  import Button from '../../components/button.svelte';
  import type { NameList } from '../../friends/name-list.svelte.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';

  const { username }: { username: string } = $props();
  const shell = getShell();
  const friend = $derived(shell.friends.has(username));
  const noRoom = $derived(!friend && shell.friends.full);

  function toggle(list: NameList): void {
    if (list.has(username)) list.remove(username);
    else list.add(username);
  }
</script>

<Button
  tone={friend ? 'muted' : 'primary'}
  disabled={noRoom}
  onclick={() => {
    toggle(shell.friends);
  }}
>
  {noRoom
    ? t('profile.friendsFull', { limit: LIMITS.friends })
    : t(friend ? 'profile.removeFriend' : 'profile.addFriend')}
</Button>
<Button
  tone="muted"
  onclick={() => {
    toggle(shell.muted);
  }}
>
  {t(shell.muted.has(username) ? 'profile.unmute' : 'profile.mute')}
</Button>
