<script lang="ts">
  import Button from '../../components/button.svelte';
  import InviteFriends from '../../friends/invite-friends.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { networkAddress } from '../../net/room-calls.ts';
  import { serverOf } from '../../net/server.ts';
  import { addressOf } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';

  const { code }: { code: string } = $props();
  const shell = getShell();

  let origin = $state(shell.serverUrl);
  let field: HTMLInputElement;
  let news = $state<'copied' | 'notCopied'>();
  const link = $derived(origin + addressOf({ screen: 'room', code }));

  networkAddress(serverOf(shell).api).then(
    (address) => (origin = address ?? origin),
    // The page's own address is then the best that is known.
    () => undefined,
  );

  async function copy(): Promise<void> {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      news = 'copied';
    } catch {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Over plain HTTP there is no other way.
      news = document.execCommand('copy') ? 'copied' : 'notCopied';
    }
  }
</script>

<section aria-label={t('room.share.title')}>
  <div class="words">
    <p class="muted">{t('room.share.code')}</p>
    <p class="code neon">{code}</p>
    <div class="link">
      <input bind:this={field} readonly value={link} aria-label={t('room.share.link')} />
      <Button tone="accent" onclick={copy}>{t('room.share.copy')}</Button>
    </div>
    <p class="news" role="status">{news ? t(`room.share.${news}`) : ''}</p>
  </div>
  <div class="qr">
    {#await import('./qr-code.svelte') then { default: QrCode }}
      <QrCode text={link} label={t('room.share.qr')} />
    {:catch}
      <p class="muted">{t('errors.unreachable')}</p>
    {/await}
  </div>
  <div class="friends"><InviteFriends {code} /></div>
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

  .code {
    --tone: var(--secondary);
    font: min(2rem, 9vw) / 1.2 var(--font-arcade);
    letter-spacing: 0.15em;
    user-select: all;
  }

  .link {
    --button-height: 2.25rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  input {
    flex: 1 1 10rem;
    min-width: 0;
    min-height: 2.25rem;
    padding: 0 0.6rem;
    border: 0.0625rem solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--text);
  }

  .news {
    min-height: 1lh;
    color: var(--primary);
    font-size: 0.875rem;
  }

  .qr {
    width: 8.75rem;
    min-height: 8.75rem;
  }

  .friends {
    flex-basis: 100%;
    min-width: 0;
  }
</style>
