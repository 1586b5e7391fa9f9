<script lang="ts">
  import Button from '../../components/button.svelte';
  import { tRefusal } from '../../locales/translate.svelte.ts';
  import type { Submission } from '../../net/submission.svelte.ts';

  interface Props {
    submission: Submission;
    label: string;
    /** Said once it has worked. */
    done: string;
  }

  const { submission, label, done }: Props = $props();
</script>

<div class="row">
  <Button type="submit" aria-disabled={submission.sending}>{label}</Button>
  <div class="outcome">
    <p role="status">{submission.done ? done : ''}</p>
    <p role="alert">{submission.refusal ? tRefusal(submission.refusal) : ''}</p>
  </div>
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
    margin-top: auto;
  }

  .outcome {
    flex: 1 1 12rem;
    color: var(--primary);
    font-weight: 700;
  }

  [role='alert'] {
    color: var(--danger);
  }
</style>
