<script lang="ts">
  import { LIMITS, lengthOf } from '#shared/protocol/limits';
  import Button from '../../src/components/button.svelte';
  import { Submission } from '../../src/net/submission.svelte.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import Fault from '../parts/fault.svelte';
  import Field from '../parts/field.svelte';
  import { t } from '../text.ts';

  const { session, say } = getDashboard();
  const submission = new Submission();
  let text = $state('');
  const length = $derived(lengthOf(text.trim()));

  function send(event: SubmitEvent): void {
    event.preventDefault();
    void submission.send(async () => {
      await session.tell('/admin/announce', { text });
      say(t('admin.announce.sent', { text }));
      text = '';
    });
  }
</script>

<form class="card form narrow" onsubmit={send}>
  <p>{t('admin.announce.hint')}</p>
  <Field label={t('admin.announce.text')}>
    <input required autocomplete="off" bind:value={text} />
  </Field>
  <p class={length > LIMITS.chatMax ? 'fault' : 'muted'}>
    {t('admin.announce.length', { length, max: LIMITS.chatMax })}
  </p>
  <Fault refusal={submission.refusal} />
  <div>
    <Button type="submit" solid aria-disabled={submission.sending}>
      {t('admin.announce.send')}
    </Button>
  </div>
</form>
