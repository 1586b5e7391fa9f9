<script lang="ts" module>
  /** Why a game cannot be shown. Each has its text under `game.trouble`. */
  export type Trouble = 'noWebGl' | 'notLoaded' | 'broken' | 'contextLost';
</script>

<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';

  const { trouble }: { trouble: Trouble } = $props();
</script>

<div role="alert">
  <h2 class="neon">{t('game.trouble.title')}</h2>
  <p>{t(trouble === 'noWebGl' ? 'errors.no_webgl' : `game.trouble.${trouble}`)}</p>
</div>

<style>
  div {
    --tone: var(--danger);
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1.25rem;
    padding: 1rem;
    background: var(--background);
    text-align: center;
  }

  h2 {
    font-size: 1.125rem;
  }

  p {
    max-width: 32rem;
  }
</style>
