<script lang="ts">
  import { cardsShape } from '#shared/protocol/classes';
  import { LIMITS } from '#shared/protocol/limits';
  import Button from '../../components/button.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import { getShell } from '../../shell.ts';
  import { FollowedClass } from './followed-class.svelte.ts';
  import '../account/account-form.css';

  const { followed }: { followed: FollowedClass } = $props();
  const { router } = getShell();
  const submission = new Submission();

  let pasted = $state('');
  let preview = $state.raw<{ file: Blob; names: string[] }>();

  function look(chosen: Blob | undefined): Promise<void> {
    return submission.send(async () => {
      preview = undefined;
      if (!chosen) return;
      // A copy, so that what is added is what was shown.
      const file = new Blob([await chosen.slice(0, LIMITS.registerBytes + 1).arrayBuffer()]);
      const { pupils } = await followed.call('POST', '/register?preview=true', cardsShape, file);
      preview = { file, names: pupils.map(({ realName }) => realName) };
    });
  }

  function add(file: Blob): Promise<void> {
    return submission.send(async () => {
      await followed.change('/register', file);
      router.replace({ screen: 'class', id: followed.id, tab: 'cards' });
    });
  }
</script>

<TitledPanel title={t('classes.register.title')} tone="primary">
  <div class="account-form">
    <label>
      {t('classes.register.file')}
      <input
        class="entry"
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        onchange={({ currentTarget: input }) =>
          look(input.files?.[0]).then(() => (input.value = ''))}
      />
    </label>
    <label>
      {t('classes.register.paste')}
      <textarea class="entry" rows="3" bind:value={pasted} oninput={() => (preview = undefined)}
      ></textarea>
    </label>
    <p class="hint">{t('classes.register.hint')}</p>
    <p class="field-problem" role="alert">
      {submission.refusal ? tRefusal(submission.refusal) : ''}
    </p>
    {#if preview}
      {const { file, names } = $derived(preview)}
      <ol>
        {#each names as name, index (index)}<li><bdi>{name}</bdi></li>{/each}
      </ol>
      <div class="field-row" role="status">
        {#if names.length > 0}
          <Button solid aria-disabled={submission.sending} onclick={() => add(file)}>
            {t('classes.register.add', { count: names.length })}
          </Button>
        {:else}
          {t('classes.register.nobodyNew')}
        {/if}
      </div>
    {:else}
      <div class="field-row">
        <Button disabled={pasted.trim() === ''} onclick={() => look(new Blob([pasted]))}>
          {t('classes.register.preview')}
        </Button>
      </div>
    {/if}
  </div>
</TitledPanel>

<style>
  ol {
    margin: 0;
    columns: 14rem;
    list-style-position: inside;
    padding: 0;
  }
</style>
