<script lang="ts">
  import { currentLanguage, t } from '../../locales/translate.svelte.ts';

  /** `awaited` are the players who are not back yet. */
  const { awaited, adjourned }: { awaited: string[]; adjourned: boolean } = $props();
  const names = $derived(new Intl.ListFormat(currentLanguage()).format(awaited));
</script>

<p role="alert">
  <b>{t('game.restart.title')}</b>
  {names ? t('game.restart.waiting', { names }) : t('game.restart.resuming')}
  {#if adjourned}{t('game.restart.adjourned')}{/if}
</p>

<style>
  p {
    position: absolute;
    inset: 66% 0 auto;
    width: fit-content;
    max-width: min(36rem, 94%);
    margin-inline: auto;
    padding: 0.6rem 1.1rem;
    border: 0.125rem solid var(--secondary);
    border-radius: var(--radius);
    background: var(--panel);
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  b {
    display: block;
  }
</style>
