<script lang="ts">
  import type { PupilCards } from '#shared/protocol/classes';
  import { t } from '../../locales/translate.svelte.ts';
  import QrCode from '../room/qr-code.svelte';

  const { pupil, origin }: { pupil: PupilCards['pupils'][number]; origin: string } = $props();
</script>

<article>
  <div>
    <p><b><bdi>{pupil.realName}</bdi></b> · <bdi>{pupil.username}</bdi></p>
    <p class="small">{t('classes.cards.go', { address: `${origin}/card` })}</p>
    <p class="words" lang="en">{pupil.card.replaceAll('-', ' ')}</p>
    <p class="small">{t('classes.cards.secret')}</p>
  </div>
  <QrCode
    text="{origin}/card#{pupil.card}"
    label={t('classes.cards.qr', { name: pupil.realName })}
  />
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(6.5rem, 35%);
    align-items: center;
    gap: 0.5rem;
    padding: 0.75rem;
    border: 0.0625rem dashed #000;
    background: #fff;
    color: #000;
    text-align: start;
    break-inside: avoid;
  }

  .words {
    margin-block: 0.25rem;
    font-size: 1.125rem;
    font-weight: 700;
    word-spacing: 0.25em;
  }

  .small {
    font-size: max(var(--least-text), 0.8125rem);
  }
</style>
