<script lang="ts">
  import { untrack } from 'svelte';
  import { lengthOf, LIMITS } from '#shared/protocol/limits';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { Api } from '../../net/api.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import { saveBio } from '../../session/account-calls.ts';
  import './account-form.css';
  import SubmitRow from './submit-row.svelte';

  const { api, saved }: { api: Api; saved: string } = $props();
  const submission = new Submission();
  let bio = $state(untrack(() => saved));
  const length = $derived(lengthOf(bio.trim()));
  const tooLong = $derived(length > LIMITS.bioMax);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void submission.send(async () => {
      const sent = bio;
      const stored = await saveBio(api, sent);
      // The server may have masked a word. What was typed meanwhile is worth more than that.
      if (bio === sent) bio = stored.bio;
    });
  }
</script>

<TitledPanel title={t('account.bio.title')}>
  <form
    class="account-form"
    onsubmit={submit}
    oninput={() => {
      submission.clear();
    }}
  >
    <label for="bio">{t('account.bio.label')}</label>
    <textarea
      id="bio"
      class="entry"
      rows="4"
      dir="auto"
      aria-describedby="bio-length"
      aria-invalid={tooLong}
      bind:value={bio}></textarea>
    <p id="bio-length" class={tooLong ? 'over' : 'hint'}>
      {t('account.bio.length', { length, max: LIMITS.bioMax })}
    </p>
    <SubmitRow {submission} label={t('account.bio.save')} done={t('account.bio.saved')} />
  </form>
</TitledPanel>

<style>
  textarea {
    flex: auto;
    resize: vertical;
  }

  .over {
    color: var(--danger);
    font-size: 0.875rem;
    font-weight: 700;
  }
</style>
