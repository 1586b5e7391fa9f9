<script lang="ts">
  import { after } from '../components/after.ts';
  import Button from '../components/button.svelte';
  import Dialog from '../components/dialog.svelte';
  import { t, tGame } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';
  import type { Invite } from './lobby-connection.ts';
  import './rows.css';
  import './toast.css';

  const { invite, ondone }: { invite: Invite; ondone: () => void } = $props();
  const shell = getShell();
  const { router } = shell;
  const id = $props.id();
  const SHOWN_MS = 60_000;
  let asking = $state(false);

  $effect(() => (asking ? undefined : after(SHOWN_MS, ondone)));

  function join(): void {
    const { code } = invite.room;
    ondone();
    router.go({ screen: 'room', code });
  }

  function report(): void {
    if (shell.contacts) shell.contacts.reporting = invite.from;
    ondone();
  }

  function accept(): void {
    if (router.guarded) asking = true;
    else join();
  }
</script>

<!-- It never takes the focus, so the keys stay with a match under way. -->
<div class="toast">
  <p {id}>{t('lobby.invited', { name: invite.from, game: tGame(invite.room.game)('title') })}</p>
  <div class="field-row">
    <Button solid aria-describedby={id} onclick={accept}>{t('lobby.join')}</Button>
    <Button tone="muted" aria-describedby={id} onclick={ondone}>{t('lobby.notNow')}</Button>
    <Button tone="danger" aria-describedby={id} onclick={report}>
      {t('friends.report.start')}
    </Button>
  </div>
</div>

{#if asking}
  <Dialog title={t('game.confirm.resignTitle')} tone="danger" onclose={() => (asking = false)}>
    <p>{t('lobby.joinForfeits')}</p>
    <div class="actions">
      <Button onclick={ondone}>{t('game.confirm.stay')}</Button>
      <Button tone="danger" onclick={join}>{t('lobby.resignAndJoin')}</Button>
    </div>
  </Dialog>
{/if}
