<script lang="ts" module>
  /** What an admin has asked to do to a player, and has yet to confirm. */
  export interface PlayerAction {
    kind:
      | 'ban'
      | 'unban'
      | 'mute'
      | 'unmute'
      | 'delete'
      | 'rename'
      | 'reset-rating'
      | 'reset-sign-in'
      | 'teachers'
      | 'teachers/remove'
      | 'clear';
    username: string;
  }
</script>

<script lang="ts">
  import { resetSignInShape } from '#shared/protocol/admin';
  import Button from '../../src/components/button.svelte';
  import Dialog from '../../src/components/dialog.svelte';
  import { getDashboard } from '../dashboard-context.ts';
  import ConfirmDialog from '../parts/confirm-dialog.svelte';
  import Field from '../parts/field.svelte';
  import { t } from '../text.ts';
  import BanTerms from './ban-terms.svelte';

  const HOUR_SECONDS = 3600;

  /** `onclose` is called whether or not the action was done. */
  const { action, onclose }: { action: PlayerAction; onclose: () => void } = $props();
  const { session, say } = getDashboard();
  let reason = $state('');
  let seconds = $state<number | null>(HOUR_SECONDS);
  let newName = $state('');
  let password = $state<string>();

  const text = (part: string): string =>
    t(`admin.actions.${action.kind}.${part}`, { name: action.username, newName });

  async function work(): Promise<void> {
    const { kind, username } = action;
    if (kind === 'reset-sign-in') {
      ({ password } = await session.ask('/admin/reset-sign-in', { username }, resetSignInShape));
      return;
    }
    // The dialog may be closed before the answer comes.
    const done = text('done');
    await session.tell(kind === 'clear' ? '/admin/cheats/clear' : `/admin/${kind}`, {
      username,
      ...((kind === 'ban' || kind === 'mute') && { reason, seconds: seconds ?? undefined }),
      ...(kind === 'rename' && { newName }),
    });
    say(done);
    onclose();
  }
</script>

{#if password === undefined}
  <ConfirmDialog
    title={text('title')}
    confirm={text('label')}
    tone={['unban', 'unmute', 'rename', 'teachers', 'clear'].includes(action.kind)
      ? 'accent'
      : 'danger'}
    {work}
    {onclose}
  >
    <p>{text('text')}</p>
    {#if action.kind === 'ban' || action.kind === 'mute'}
      <BanTerms bind:reason bind:seconds />
    {:else if action.kind === 'rename'}
      <Field label={t('admin.actions.rename.newName')}>
        <input required autocomplete="off" bind:value={newName} />
      </Field>
    {/if}
  </ConfirmDialog>
{:else}
  <Dialog title={t('admin.actions.reset-sign-in.password')} tone="primary" {onclose}>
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
