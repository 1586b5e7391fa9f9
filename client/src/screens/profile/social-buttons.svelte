<script lang="ts">
  import Button from '../../components/button.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';

  const { username }: { username: string } = $props();
  const shell = getShell();
  const { contacts } = $derived(shell);
</script>

{#if contacts}
  {const isBlocked = $derived(contacts.has('blocks', username))}
  {const action = $derived(contacts.friendAction(username))}
  {#if !isBlocked}<Button
      tone={action === 'add' || action === 'accept' ? 'primary' : 'muted'}
      onclick={() => contacts.toggleFriend(username)}
    >
      {t(`friends.${action}`)}
    </Button>{/if}
  <Button tone="muted" onclick={() => contacts.toggleBlock(username)}>
    {t(isBlocked ? 'friends.unblock' : 'friends.block')}
  </Button>
  <Button tone="danger" onclick={() => (contacts.reporting = username)}>
    {t('friends.report.start')}
  </Button>
{/if}
