<script lang="ts">
  import { onMount } from 'svelte';
  import { LIMITS } from '#shared/protocol/limits';
  import { signInShape } from '#shared/protocol/players';
  import Page from '../../components/page.svelte';
  import Panel from '../../components/panel.svelte';
  import QuickForm from '../../lobby/quick-form.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import { accountOf } from '../../session/account-calls.ts';
  import { getShell } from '../../shell.ts';

  const shell = getShell();
  const scanned = new Submission();

  async function signIn(card: string): Promise<undefined> {
    const signedIn = await serverOf(shell).api.call('POST', '/api/auth/card', signInShape, {
      card,
    });
    shell.session.signIn(accountOf(signedIn), true);
    shell.router.replace({ screen: 'play' });
  }

  // A QR code's words are in the fragment, which reaches no log. They leave the history at once.
  onMount(() => {
    const words = location.hash.slice(1);
    history.replaceState(null, '', location.pathname);
    if (words) void scanned.send(() => signIn(words));
  });
</script>

<Page title={t('classes.card.title')}>
  <Panel tone="secondary">
    <p>{t('classes.card.hint')}</p>
    {#if scanned.refusal}<p class="field-problem" role="alert">{tRefusal(scanned.refusal)}</p>{/if}
    <QuickForm label={t('classes.card.words')} action={t('classes.card.signIn')} submit={signIn} />
    <p class="muted">{t('classes.notice', { days: LIMITS.recordDays })}</p>
  </Panel>
</Page>
