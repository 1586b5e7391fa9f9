<script lang="ts">
  import { LIMITS } from '#shared/protocol/limits';
  import { doneShape } from '#shared/protocol/server-info';
  import Button from '../components/button.svelte';
  import Dialog from '../components/dialog.svelte';
  import { t, tRefusal } from '../locales/translate.svelte.ts';
  import { serverOf } from '../net/server.ts';
  import { Submission } from '../net/submission.svelte.ts';
  import { getShell } from '../shell.ts';
  import '../screens/account/account-form.css';

  const { username, onclose }: { username: string; onclose: () => void } = $props();
  const shell = getShell();
  const id = $props.id();
  const submission = new Submission();
  let reason = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void submission.send(async () => {
      await serverOf(shell).api.call('POST', '/api/reports', doneShape, { username, reason });
    });
  }
</script>

<Dialog title={t('friends.report.title', { name: username })} tone="danger" {onclose}>
  {#if submission.done}
    <p role="status">{t('friends.report.done')}</p>
    <div class="actions">
      {#if !shell.contacts?.has('blocks', username)}<Button
          tone="danger"
          onclick={() => shell.contacts?.toggleBlock(username)}
        >
          {t('friends.block')}
        </Button>{/if}
      <Button onclick={onclose}>{t('lobby.close')}</Button>
    </div>
  {:else}
    <form class="account-form" onsubmit={submit}>
      <p>{t('friends.report.text')}</p>
      <label for={id}>{t('friends.report.reason')}</label>
      <input
        {id}
        class="entry"
        dir="auto"
        autocomplete="off"
        maxlength={LIMITS.chatMax}
        bind:value={reason}
      />
      <p role="alert">{submission.refusal ? tRefusal(submission.refusal) : ''}</p>
      <div class="actions">
        <Button type="submit" tone="danger" solid aria-disabled={submission.sending}>
          {t('friends.report.send')}
        </Button>
        <Button tone="muted" onclick={onclose}>{t('common.cancel')}</Button>
      </div>
    </form>
  {/if}
</Dialog>
