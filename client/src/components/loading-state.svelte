<script lang="ts">
  import { t } from '../locales/translate.svelte.ts';

  const { message }: { message?: string } = $props();
</script>

<div class="loading" role="status">
  <div class="pixels" aria-hidden="true"><i></i><i></i><i></i><i></i></div>
  <p>{message ?? t('common.loading')}</p>
</div>

<style>
  .loading {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1.25rem;
    padding: 1.5rem 0 0.5rem;
    text-align: center;
  }

  .pixels {
    display: flex;
    gap: 0.5rem;
  }

  i {
    width: 0.875rem;
    height: 0.875rem;
    background: currentColor;
    box-shadow: 0 0 0.75rem currentColor;
    color: var(--hue-0);
    animation: hop 1s ease-in-out infinite;
  }

  i:nth-child(2) {
    color: var(--hue-1);
    animation-delay: 120ms;
  }

  i:nth-child(3) {
    color: var(--hue-2);
    animation-delay: 240ms;
  }

  i:nth-child(4) {
    color: var(--hue-3);
    animation-delay: 360ms;
  }

  @keyframes hop {
    25% {
      translate: 0 -0.75rem;
    }
    50% {
      translate: 0 0;
    }
  }
</style>
