<script lang="ts">
  import Button from '../components/button.svelte';
  import Dialog from '../components/dialog.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';

  /** With `label`, it is a full button and not a link. */
  const { label }: { label?: string } = $props();
  const { session } = getShell();
  let asking = $state(false);
</script>

{#if label}
  <Button tone="muted" onclick={() => (asking = true)}>{label}</Button>
{:else}
  <button type="button" onclick={() => (asking = true)}>{t('menu.signOut.confirm')}</button>
{/if}
{#if asking}
  {#await import('./sign-out-dialog.svelte') then { default: SignOutDialog }}
    <SignOutDialog onclose={() => (asking = false)} />
  {:catch}
    <Dialog title={t('menu.signOut.title')} tone="danger" onclose={() => (asking = false)}>
      <p role="alert">{t('common.unreachable')}</p>
      <div class="actions">
        <Button tone="danger" onclick={() => session.signOut()}>{t('menu.signOut.here')}</Button>
      </div>
    </Dialog>
  {/await}
{/if}

<style>
  button {
    min-height: 2.75rem;
    padding: 0 0.5rem;
    border: 0;
    background: none;
    color: var(--muted);
    font: inherit;
    text-decoration: underline;
    cursor: pointer;
  }
</style>
