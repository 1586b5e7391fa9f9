<script lang="ts">
  import '../locales/other-screens.ts';
  import { doneShape } from '#shared/protocol/server-info';
  import Button from '../components/button.svelte';
  import Dialog from '../components/dialog.svelte';
  import { t, tRefusal } from '../locales/translate.svelte.ts';
  import { serverOf } from '../net/server.ts';
  import { Submission } from '../net/submission.svelte.ts';
  import { getShell } from '../shell.ts';

  const { onclose }: { onclose: () => void } = $props();
  const shell = getShell();
  const { session, router } = shell;
  const submission = new Submission();
  const { account } = session;
  /** A pupil has their card. */
  const isSafe = account?.hasPassword !== false || shell.ownClass !== undefined;

  function forget(): void {
    router.replace({ screen: 'menu' });
    onclose();
    session.signOut();
  }

  function signOut(): void {
    void submission.send(async () => {
      await serverOf(shell).api.call('POST', '/api/auth/logout', doneShape, {});
      forget();
    });
  }

  if (isSafe) signOut();
</script>

{#if submission.refusal}
  <Dialog title={t('menu.signOut.title')} tone="danger" {onclose}>
    <p role="alert">{tRefusal(submission.refusal)}</p>
    <div class="actions">
      <Button onclick={signOut}>{t('common.retry')}</Button>
      <Button tone="danger" onclick={forget}>{t('menu.signOut.here')}</Button>
    </div>
  </Dialog>
{:else if !isSafe}
  <Dialog title={t('menu.signOut.title')} tone="danger" {onclose}>
    <p>{t('menu.signOut.warning', { username: account.username })}</p>
    <div class="actions">
      <Button
        solid
        onclick={() => {
          router.go({ screen: 'account' });
          onclose();
        }}
      >
        {t('menu.signOut.setPassword')}
      </Button>
      <Button tone="muted" onclick={onclose}>{t('menu.signOut.stay')}</Button>
      <Button tone="danger" onclick={signOut}>{t('menu.signOut.confirm')}</Button>
    </div>
  </Dialog>
{/if}
