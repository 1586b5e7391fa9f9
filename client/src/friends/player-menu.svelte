<script lang="ts">
  import { LIMITS } from '#shared/protocol/limits';
  import PopMenu from '../chat/pop-menu.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';
  import type { NameList } from './name-list.svelte.ts';

  interface Props {
    username: string;
    anchor: HTMLElement;
    /** Leaves out the profile, since going there would lose a match. */
    playing?: boolean;
    onclose: () => void;
  }

  const { username, anchor, playing = false, onclose }: Props = $props();
  const shell = getShell();
  const isFriend = $derived(shell.friends.has(username));

  function toggle(list: NameList): void {
    if (list.has(username)) list.remove(username);
    else list.add(username);
  }
</script>

<PopMenu label={username} {anchor} {onclose}>
  {#if !playing}
    <button type="button" onclick={() => shell.router.go({ screen: 'profile', username })}>
      {t('friends.profile')}
    </button>
  {/if}
  {#if isFriend || !shell.friends.full}
    <button type="button" onclick={() => toggle(shell.friends)}>
      {t(isFriend ? 'friends.remove' : 'friends.add')}
    </button>
  {:else}
    <p class="muted">{t('friends.full', { limit: LIMITS.friends })}</p>
  {/if}
  <button type="button" onclick={() => toggle(shell.muted)}>
    {t(shell.muted.has(username) ? 'chat.unmute' : 'chat.mute')}
  </button>
</PopMenu>

<style>
  p {
    padding: 0.45rem 0.75rem;
  }
</style>
