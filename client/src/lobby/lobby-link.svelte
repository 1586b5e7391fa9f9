<script lang="ts">
  import { untrack } from 'svelte';
  import { serverOf } from '../net/server.ts';
  import { getShell } from '../shell.ts';
  import InviteToasts from './invite-toasts.svelte';
  import { LobbyConnection } from './lobby-connection.ts';

  const shell = getShell();
  const token = $derived(shell.session.account?.token);

  $effect(() => {
    if (token === undefined) return;
    const lobby = untrack(
      () => new LobbyConnection(serverOf(shell), () => shell.session.signOut()),
    );
    shell.lobby = lobby;
    return () => {
      lobby.close();
      shell.lobby = undefined;
    };
  });
</script>

<InviteToasts />
