<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Refusal } from '#shared/kit/rules';
  import Button from '../../components/button.svelte';
  import Panel from '../../components/panel.svelte';
  import { tRefusal } from '../../locales/translate.svelte.ts';
  import { FormProblems, setFormProblems } from './form-problems.svelte.ts';
  import ProblemList from './problem-list.svelte';

  interface Props {
    title: string;
    /** What the button says. */
    action: string;
    busy: boolean;
    refusal: Refusal | undefined;
    onsubmit: (event: SubmitEvent) => unknown;
    children: Snippet;
  }

  const { title, action, busy, refusal, onsubmit, children }: Props = $props();
  const problems = setFormProblems(new FormProblems());

  function submit(event: SubmitEvent): void {
    if (problems.check()) onsubmit(event);
    else event.preventDefault();
  }
</script>

<!-- The browser's own check says nothing of a field in a folded group. -->
<form novalidate onsubmit={submit}>
  <Panel wide>
    <h2 class="neon">{title}</h2>
    {@render children()}
    <ProblemList />
    {#if refusal}<p role="alert">{tRefusal(refusal)}</p>{/if}
    <div class="actions"><Button type="submit" solid aria-disabled={busy}>{action}</Button></div>
  </Panel>
</form>

<style>
  h2 {
    --tone: var(--secondary);
    font-size: 1.25rem;
  }

  [role='alert'] {
    color: var(--danger);
    font-weight: 700;
  }
</style>
