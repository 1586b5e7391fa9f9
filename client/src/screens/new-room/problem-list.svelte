<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';
  import { getFormProblems } from './form-problems.svelte.ts';

  const problems = getFormProblems();
</script>

{#if problems.shown.length > 0}
  <div role="alert">
    <b>{t('room.settings.mendFirst')}</b>
    <ul>
      {#each problems.shown as problem, index (index)}<li>{problem}</li>{/each}
    </ul>
  </div>
{/if}

<style>
  div {
    color: var(--danger);
    text-align: start;
  }

  ul {
    margin: 0;
    padding-inline-start: 1.25rem;
  }
</style>
