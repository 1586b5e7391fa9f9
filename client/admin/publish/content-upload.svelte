<script lang="ts">
  import { contentLoadedShape } from '#shared/protocol/admin';
  import Button from '../../src/components/button.svelte';
  import { Submission } from '../../src/net/submission.svelte.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import ConfirmDialog from '../parts/confirm-dialog.svelte';
  import Fault from '../parts/fault.svelte';
  import { t } from '../text.ts';

  const { game, title }: { game: string; title: string } = $props();
  const { session } = getDashboard();
  const submission = new Submission();
  let picker = $state<HTMLInputElement>();
  let chosen = $state.raw<File>();
  let summary = $state('');

  function choose(input: HTMLInputElement): void {
    chosen = input.files?.[0];
    // Or the same file, once mended, could not be chosen again.
    input.value = '';
  }

  /** A refusal's lines stay on the page, to be read while the file is mended. */
  async function upload(file: File): Promise<void> {
    summary = '';
    await submission.send(async () => {
      const path = `/admin/games/${encodeURIComponent(game)}/content`;
      ({ summary } = await session.ask(path, file, contentLoadedShape));
    });
    chosen = undefined;
  }
</script>

<b class="about">{title}</b>
<div class="tools" role="group" aria-label={title}>
  <Button onclick={() => picker?.click()}>{t('admin.content.choose')}</Button>
  <input
    type="file"
    hidden
    bind:this={picker}
    onchange={({ currentTarget }) => choose(currentTarget)}
  />
</div>
{#if summary || submission.refusal}
  <div class="whole">
    {#if summary}<p role="alert">{summary}</p>{/if}
    <Fault refusal={submission.refusal} />
  </div>
{/if}

{#if chosen}
  {const file = $derived(chosen)}
  <ConfirmDialog
    title={t('admin.content.title', { game: title })}
    confirm={t('admin.content.upload')}
    tone="accent"
    work={() => upload(file)}
    onclose={() => (chosen = undefined)}
  >
    <p>{t('admin.content.text', { file: file.name })}</p>
  </ConfirmDialog>
{/if}
