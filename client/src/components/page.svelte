<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../locales/translate.svelte.ts';
  import type { Route } from '../routing/route.ts';
  import SignOut from '../session/sign-out.svelte';
  import { getShell } from '../shell.ts';
  import LinkButton from './link-button.svelte';
  import { takeFocus } from './take-focus.ts';

  interface Props {
    title: string;
    back?: Route;
    /** For a screen of several columns, which needs the window's whole width. */
    wide?: boolean;
    children: Snippet;
  }

  const { title, back = { screen: 'menu' }, wide = false, children }: Props = $props();
  const shell = getShell();
  const { account } = $derived(shell.session);
</script>

<svelte:head><title>{t('common.pageTitle', { title })}</title></svelte:head>

<main class={{ wide }}>
  <header>
    <h1 class="neon" tabindex="-1" {@attach takeFocus}>{title}</h1>
    <div class="back"><LinkButton to={back} tone="muted">{t('common.back')}</LinkButton></div>
    {#if account}
      <div class="player">
        <span class="muted">{t('common.player')}</span> <bdi>{account.username}</bdi>
        <SignOut />
      </div>
    {/if}
  </header>
  {@render children()}
</main>

<style>
  main {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.5rem;
    max-width: 72rem;
    margin-inline: auto;
    padding: min(2rem, 4vw);
  }

  .wide {
    max-width: 80rem;
  }

  header {
    display: grid;
    grid-template: 'back title player' / 1fr auto 1fr;
    align-items: center;
    gap: 1.25rem 1rem;
  }

  h1 {
    grid-area: title;
    font-size: min(1.75rem, 7vw);
    text-align: center;
  }

  .back {
    grid-area: back;
  }

  .player {
    grid-area: player;
    text-align: end;
    overflow-wrap: anywhere;
  }

  bdi {
    color: var(--secondary);
    font-weight: 700;
  }

  @container (width < 44rem) {
    header {
      grid-template: 'back player' 'title title' / auto 1fr;
    }
  }
</style>
