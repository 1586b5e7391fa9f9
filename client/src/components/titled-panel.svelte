<script lang="ts">
  import type { Snippet } from 'svelte';
  import Panel from './panel.svelte';
  import type { Tone } from './tone.ts';

  interface Props {
    title: string;
    tone?: Tone;
    /** Sits across from the title. */
    aside?: Snippet;
    children: Snippet;
  }

  const { title, tone, aside, children }: Props = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <Panel {tone} wide>
    <div class="content">
      <div class="head">
        <h2 {id} class="neon">{title}</h2>
        {@render aside?.()}
      </div>
      {@render children()}
    </div>
  </Panel>
</section>

<style>
  section {
    container-type: inline-size;
    display: grid;
  }

  .content {
    display: flex;
    flex-direction: column;
    gap: 1rem;
    text-align: start;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem 1rem;
  }

  h2 {
    font-size: 1rem;
  }
</style>
