<script lang="ts">
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import PlayerLink from '../../components/player-link.svelte';
  import { takeFocus } from '../../components/take-focus.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import SignOut from '../../session/sign-out.svelte';
  import { getShell } from '../../shell.ts';

  const { session, desktop } = getShell();
  let exiting = $state(false);

  function stay(): void {
    exiting = false;
  }

  function exit(): void {
    if (desktop) desktop.exit();
    else exiting = true;
  }
</script>

<svelte:head><title>{t('common.product')}</title></svelte:head>

<main>
  <h1 class="neon" tabindex="-1" {@attach takeFocus}>{t('common.product')}</h1>
  <p class="tagline">{t('menu.tagline')}</p>
  <nav aria-label={t('menu.label')}>
    <LinkButton to={{ screen: 'play' }} solid>{t('menu.play')}</LinkButton>
    <LinkButton to={{ screen: 'leaderboard' }} tone="secondary">{t('menu.leaderboard')}</LinkButton>
    <LinkButton to={{ screen: 'settings' }} tone="accent">{t('menu.settings')}</LinkButton>
    {#if session.account && !desktop}<SignOut label={t('menu.exit')} />{:else}<Button
        tone="muted"
        onclick={exit}
      >
        {t('menu.exit')}
      </Button>{/if}
  </nav>
  {#if desktop}
    {#await import('../../desktop/server-link.svelte') then { default: ServerLink }}
      <ServerLink {desktop} />
    {/await}
  {/if}
  <p class="player" role="status">
    {#if session.account}
      {const username = $derived(session.account.username)}
      <PlayerLink {username} label={t('menu.signedIn', { username })} />
    {:else}
      {t('menu.signedOut')}
    {/if}
  </p>
  {#if session.account}<div><SignOut /></div>{/if}
</main>

{#if exiting}
  <Dialog title={t('menu.goodbye.title')} onclose={stay}>
    <p>{t('menu.goodbye.text')}</p>
    <div class="actions"><Button onclick={stay}>{t('common.back')}</Button></div>
  </Dialog>
{/if}

<style>
  /* At 1280 × 720 the title's centre is at y = 120 and the buttons start at y = 240. */
  main {
    display: grid;
    grid-template-rows: 5rem minmax(5rem, auto) auto auto 1fr;
    justify-items: center;
    min-height: 100dvh;
    padding: max(1rem, 50dvh - 17.5rem) min(1rem, 4vw) 1.5rem;
    text-align: center;
  }

  h1 {
    align-self: center;
    font-size: min(2.5rem, 9.5vw);
  }

  .tagline {
    color: var(--secondary);
    font-weight: 700;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }

  nav {
    --button-height: 3.5rem;
    --button-text: 0.875rem;
    display: grid;
    gap: 1.5rem;
    width: min(12.5rem, 100%);
  }

  .player {
    grid-row: -2;
    align-self: end;
    margin-top: 1.5rem;
    padding: 0.375rem 1rem;
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--muted);
    overflow-wrap: anywhere;
  }
</style>
