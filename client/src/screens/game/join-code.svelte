<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';
  import { sharedOrigin } from '../../net/shared-origin.svelte.ts';
  import { addressOf } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import QrCode from '../room/qr-code.svelte';

  const { code }: { code: string } = $props();
  const origin = sharedOrigin(getShell());
</script>

<div>
  <p>{t('tournament.joinAt', { address: origin.current.replace(/^http:\/\//, '') })}</p>
  <p class="code neon">{code}</p>
  <QrCode text={origin.current + addressOf({ screen: 'room', code })} label={t('room.share.qr')} />
</div>

<style>
  div {
    position: absolute;
    top: 4.5rem;
    right: var(--edge);
    display: none;
    justify-items: center;
    gap: 0.5rem;
    width: 19cqw;
    text-align: center;
    overflow-wrap: anywhere;
  }
  div > :global(svg) {
    width: 24cqh;
  }
  .code {
    --tone: var(--secondary);
    font: 3cqw / 1.2 var(--font-arcade);
  }
  /* For a projector. A phone has no room for it, and nobody to show it to. */
  @container game (min-width: 60rem) and (min-aspect-ratio: 3 / 2) {
    div {
      display: grid;
    }
  }
</style>
