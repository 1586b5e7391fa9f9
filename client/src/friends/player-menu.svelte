<script lang="ts">
  import PopMenu from '../chat/pop-menu.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';

  interface Props {
    username: string;
    anchor: HTMLElement;
    /** Leaves out the profile, since going there would lose a match. */
    playing?: boolean;
    onclose: () => void;
  }

  const { username, anchor, playing = false, onclose }: Props = $props();
  const shell = getShell();
  const { contacts } = $derived(shell);
</script>

<PopMenu label={username} {anchor} {onclose}>
  {#if !playing}
    <button type="button" onclick={() => shell.router.go({ screen: 'profile', username })}>
      {t('friends.profile')}
    </button>
  {/if}
  {#if contacts}
    {const isBlocked = $derived(contacts.has('blocks', username))}
    {#if !isBlocked}<button type="button" onclick={() => contacts.toggleFriend(username)}>
        {t(`friends.${contacts.friendAction(username)}`)}
      </button>{/if}
    <button type="button" onclick={() => contacts.toggleBlock(username)}>
      {t(isBlocked ? 'friends.unblock' : 'friends.block')}
    </button>
    <button type="button" onclick={() => (contacts.reporting = username)}>
      {t('friends.report.start')}
    </button>
  {/if}
</PopMenu>
