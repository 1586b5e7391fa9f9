<script lang="ts">
  import '../locales/other-screens.ts';
  import { untrack } from 'svelte';
  import type { Refusal } from '#shared/kit/rules';

  import { loadCatalogue } from '../catalogue/games.svelte.ts';
  import { Contacts } from '../friends/contacts.svelte.ts';
  import ReportDialog from '../friends/report-dialog.svelte';
  import { uploadLists } from '../friends/upload-lists.ts';
  import { clientRefusal } from '../net/failure.ts';
  import { serverOf } from '../net/server.ts';
  import { ownProfile } from '../session/account-calls.ts';
  import { getShell } from '../shell.ts';
  import FreezeCover from './freeze-cover.svelte';
  import InviteToasts from './invite-toasts.svelte';
  import { LobbyConnection } from './lobby-connection.ts';
  import NoticeBoard from './notice-board.svelte';

  const shell = getShell();
  const token = $derived(shell.session.account?.token);

  const warn = (reason: Refusal): void => shell.notices.emit({ kind: 'warning', refusal: reason });

  /** A rename or a mute may have come while the player was away. */
  async function catchUp(signedWith: string, contacts: Contacts): Promise<void> {
    const { session } = shell;
    const { api } = serverOf(shell);
    void loadCatalogue();
    const profile = await ownProfile(api);
    const { username, muted } = profile;
    if (session.account?.token !== signedWith) return;
    if (session.account.username !== username) warn(clientRefusal('renamed', { username }));
    if (muted) warn(muted);
    session.identify(signedWith, profile);
    await uploadLists(api, session.storage, session.account).finally(() => contacts.refresh());
  }

  $effect(() => {
    if (token === undefined) return;
    const lobby = untrack(
      () => new LobbyConnection(serverOf(shell), () => shell.session.signOut()),
    );
    shell.lobby = lobby;
    const contacts = untrack(() => new Contacts(serverOf(shell).api, warn));
    shell.contacts = contacts;
    lobby.onContacts(() => void contacts.refresh());
    lobby.onGames(() => void loadCatalogue());
    lobby.onClass((rules) => (shell.ownClass = rules));
    lobby.onGather(({ code, as }) => {
      // Nobody is taken out of a match on the server, which would lose it.
      if (shell.router.guarded && shell.router.route.screen === 'room') return;
      shell.router.go(
        as === 'entrant'
          ? { screen: 'tournament', code }
          : { screen: 'room', code, watch: as === 'spectator' || undefined },
      );
    });
    let wasLive = false;
    lobby.onRooms(({ status }) => {
      if (status === 'live' && !wasLive) catchUp(token, contacts).catch(() => undefined);
      wasLive = status === 'live';
    });
    return () => {
      lobby.close();
      shell.lobby = shell.contacts = shell.ownClass = undefined;
    };
  });

  // A ban may have been lifted, and nothing can tell a player who is shut out.
  $effect(() => {
    if (shell.router.route.screen !== 'menu') untrack(() => shell.lobby?.retryNow());
  });
</script>

<InviteToasts />
<NoticeBoard />
{#if typeof shell.ownClass?.frozen === 'string'}<FreezeCover message={shell.ownClass.frozen} />{/if}
{#if shell.contacts?.reporting}
  {const contacts = $derived(shell.contacts)}
  <ReportDialog
    username={contacts.reporting ?? ''}
    onclose={() => (contacts.reporting = undefined)}
  />
{/if}
