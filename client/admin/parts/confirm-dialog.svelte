<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../src/components/button.svelte';
  import Dialog from '../../src/components/dialog.svelte';
  import type { Tone } from '../../src/components/tone.ts';
  import { Submission } from '../../src/net/submission.svelte.ts';
  import { t } from '../text.ts';
  import Fault from './fault.svelte';

  interface Props {
    title: string;
    confirm: string;
    /** For where "Cancel" would read as the action itself. */
    dismiss?: string;
    tone?: Tone;
    /** The dialog stays, with what was typed, when this is refused. */
    work: () => Promise<void>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, confirm, dismiss, tone = 'danger', work, onclose, children }: Props = $props();
  const submission = new Submission();
  let form = $state<HTMLFormElement>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void submission.send(work);
  }

  // After the dialog has opened, so that typing and Enter are all it takes.
  $effect(() => form?.querySelector('input')?.focus());
</script>

<Dialog {title} {tone} {onclose}>
  <form class="form" onsubmit={submit} bind:this={form}>
    {@render children()}
    <Fault refusal={submission.refusal} />
    <div class="actions">
      <Button type="submit" {tone} solid aria-disabled={submission.sending}>{confirm}</Button>
      <Button tone="muted" onclick={onclose}>{dismiss ?? t('common.cancel')}</Button>
    </div>
  </form>
</Dialog>
