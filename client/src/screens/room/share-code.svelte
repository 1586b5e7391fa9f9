<script lang="ts">
  import type { Snippet } from 'svelte';
  import CopyLink from '../../components/copy-link.svelte';
  import { appLink } from '../../desktop/app-link.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import { sharedOrigin } from '../../net/shared-origin.svelte.ts';
  import { addressOf, type Route } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import NetworkChoice from './network-choice.svelte';

  interface Props {
    kind: 'room' | 'tournament';
    code: string;
    to: Route;
    children?: Snippet;
  }

  const { kind, code, to, children }: Props = $props();
  const shell = getShell();
  const origin = sharedOrigin(shell);
  const link = $derived(origin.current + addressOf(to));
</script>

<section aria-label={t('room.share.title')}>
  <div class="words">
    <p class="caption muted">
      {t(`${kind}.share.code`)}
      {#if kind === 'room' && !shell.desktop}
        <a href={appLink(shell.serverUrl, addressOf(to))}>{t('room.share.app')}</a>
      {/if}
    </p>
    <p class="code neon">{code}</p>
    <CopyLink {link} label={t(`${kind}.share.link`)} />
    <NetworkChoice {origin} />
  </div>
  <div class="qr">
    {#await import('./qr-code.svelte') then { default: QrCode }}
      <QrCode text={link} label={t(`${kind}.share.qr`)} />
    {:catch}
      <p class="muted">{t('errors.unreachable')}</p>
    {/await}
  </div>
  {#if children}<div class="more">{@render children()}</div>{/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem 1.5rem;
    padding: 1rem 1.25rem;
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  .words {
    display: grid;
    flex: 1 1 16rem;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.4rem;
  }

  .caption {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 1rem;
  }

  a {
    color: var(--accent);
  }

  /* There is no app for phones and tablets. */
  @media (pointer: coarse) {
    a {
      display: none;
    }
  }

  .code {
    --tone: var(--secondary);
    font: min(2rem, 9vw) / 1.2 var(--font-arcade);
    letter-spacing: 0.15em;
    user-select: all;
  }

  .qr {
    width: 8.75rem;
    min-height: 8.75rem;
  }

  .more {
    flex-basis: 100%;
    min-width: 0;
  }
</style>
