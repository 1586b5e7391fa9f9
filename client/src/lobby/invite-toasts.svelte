<script lang="ts">
  import { t } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';
  import SummonsToast from '../tournaments/summons-toast.svelte';
  import InviteToast from './invite-toast.svelte';
  import type { Invite } from './lobby-connection.ts';

  const shell = getShell();
  const MAX_SHOWN = 3;
  let invites = $state.raw<Invite[]>([]);

  function isWanted({ from, room }: Invite): boolean {
    const { route } = shell.router;
    const isThere = route.screen === 'room' && route.code === room.code && !route.watch;
    return !isThere && route.screen !== 'projector' && !shell.contacts?.has('blocks', from);
  }

  function dismiss({ from }: Invite): void {
    invites = invites.filter((other) => other.from !== from);
  }

  $effect(() =>
    shell.lobby?.onInvite((invite) => {
      if (!isWanted(invite)) return;
      // One toast and one chime for each sender, however often they ask.
      if (!invites.some(({ from }) => from === invite.from)) shell.sounds.play('invite');
      dismiss(invite);
      invites = [...invites, invite].slice(-MAX_SHOWN);
    }),
  );
</script>

<aside aria-label={t('lobby.invites')} aria-live="polite">
  <SummonsToast />
  {#each invites.filter(isWanted) as invite (invite.from)}
    <InviteToast {invite} ondone={() => dismiss(invite)} />
  {/each}
</aside>

<style>
  aside {
    position: fixed;
    bottom: 0.75rem;
    left: 0.75rem;
    z-index: 10;
    display: grid;
    gap: 0.75rem;
    max-width: min(21rem, 100vw - 1.5rem);
  }
</style>
