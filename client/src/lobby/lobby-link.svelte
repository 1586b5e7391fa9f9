<script lang="ts">
  import { untrack } from 'svelte';
  import { serverOf } from '../net/server.ts';
  import { ownProfile } from '../session/account-calls.ts';
  import { getShell } from '../shell.ts';
  import InviteToasts from './invite-toasts.svelte';
  import { LobbyConnection } from './lobby-connection.ts';
  import NoticeBoard from './notice-board.svelte';

  const shell = getShell();
  const token = $derived(shell.session.account?.token);

  async function identify(signedWith: string): Promise<void> {
    const profile = await ownProfile(serverOf(shell).api).catch(() => undefined);
    if (profile) shell.session.identify(signedWith, profile);
  }

  $effect(() => {
    if (token === undefined) return;
    const lobby = untrack(
      () => new LobbyConnection(serverOf(shell), () => shell.session.signOut()),
    );
    shell.lobby = lobby;
    // A rename closes the socket, or happens while the player is away.
    let wasLive = false;
    lobby.onRooms(({ status }) => {
      if (status === 'live' && !wasLive) void identify(token);
      wasLive = status === 'live';
    });
    return () => {
      lobby.close();
      shell.lobby = undefined;
    };
  });

  // A ban may have been lifted, and nothing can tell a player who is shut out.
  $effect(() => {
    if (shell.router.route.screen !== 'menu') untrack(() => shell.lobby?.retryNow());
  });
</script>

<InviteToasts />
<NoticeBoard />
