<script lang="ts">
  import { resetSignInShape } from '#shared/protocol/admin';
  import Button from '../../src/components/button.svelte';
  import Dialog from '../../src/components/dialog.svelte';
  import { getDesk } from '../desk.ts';
  import AskFirst from '../parts/ask-first.svelte';
  import Field from '../parts/field.svelte';
  import { t } from '../text.ts';
  import BanTerms from './ban-terms.svelte';
  import type { Deed } from './deed.ts';

  const HOUR_SECONDS = 3600;

  /** `onclose` is called whether or not the deed was done. */
  const { deed, onclose }: { deed: Deed; onclose: () => void } = $props();
  const { session, say } = getDesk();
  let reason = $state('');
  let seconds = $state<number | null>(HOUR_SECONDS);
  let newName = $state('');
  let password = $state<string>();

  const text = (part: string): string =>
    t(`admin.deeds.${deed.kind}.${part}`, { name: deed.username, newName });

  async function work(): Promise<void> {
    const { kind, username } = deed;
    if (kind === 'reset-sign-in') {
      ({ password } = await session.ask('/admin/reset-sign-in', { username }, resetSignInShape));
      return;
    }
    // The dialog may be closed before the answer comes.
    const done = text('done');
    await session.tell(kind === 'clear' ? '/admin/cheats/clear' : `/admin/${kind}`, {
      username,
      ...(kind === 'ban' && { reason, seconds: seconds ?? undefined }),
      ...(kind === 'rename' && { newName }),
    });
    say(done);
    onclose();
  }
</script>

{#if password === undefined}
  <AskFirst
    title={text('title')}
    confirm={text('label')}
    tone={['unban', 'rename', 'clear'].includes(deed.kind) ? 'accent' : 'danger'}
    {work}
    {onclose}
  >
    <p>{text('text')}</p>
    {#if deed.kind === 'ban'}
      <BanTerms bind:reason bind:seconds />
    {:else if deed.kind === 'rename'}
      <Field label={t('admin.deeds.rename.newName')}>
        <input required autocomplete="off" bind:value={newName} />
      </Field>
    {/if}
  </AskFirst>
{:else}
  <Dialog title={t('admin.deeds.reset-sign-in.password')} tone="primary" {onclose}>
    <p>{text('done')}</p>
    <code>{password}</code>
    <div class="actions"><Button onclick={onclose}>{t('lobby.close')}</Button></div>
  </Dialog>
{/if}

<style>
  code {
    color: var(--secondary);
    font-size: 1.5rem;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
