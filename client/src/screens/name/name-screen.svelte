<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import { LIMITS } from '#shared/protocol/limits';
  import Button from '../../components/button.svelte';
  import Page from '../../components/page.svelte';
  import Panel from '../../components/panel.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import { refusalOf } from '../../net/failure.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';

  const shell = getShell();
  let name = $state('');
  let sending = $state(false);
  let refusal = $state.raw<Refusal>();
  let input = $state<HTMLInputElement>();

  $effect(() => input?.focus());

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (sending) return;
    sending = true;
    refusal = undefined;
    try {
      const { token, player } = await serverOf(shell).api.signInAsGuest(name);
      shell.session.signIn({ token, username: player.username });
    } catch (error) {
      refusal = refusalOf(error);
      input?.focus();
    } finally {
      sending = false;
    }
  }
</script>

<Page title={t('name.title')}>
  <form onsubmit={submit}>
    <Panel>
      <label for="name">{t('name.label')}</label>
      <input
        id="name"
        autocomplete="nickname"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="go"
        aria-describedby="name-hint name-refusal"
        aria-invalid={refusal !== undefined}
        bind:this={input}
        bind:value={name}
      />
      <div>
        <p id="name-hint" class="muted">
          {t('name.hint', { min: LIMITS.usernameMin, max: LIMITS.usernameMax })}
        </p>
        <p id="name-refusal" role="alert">{refusal ? tRefusal(refusal) : ''}</p>
      </div>
      <Button type="submit" solid aria-disabled={sending}>
        {t(sending ? 'name.sending' : 'name.submit')}
      </Button>
    </Panel>
  </form>
</Page>

<style>
  form {
    --button-height: 3.5rem;
    --button-text: 0.875rem;
    margin-top: 8vh;
  }

  label {
    font-family: var(--font-arcade);
    font-size: 0.875rem;
  }

  input {
    width: 100%;
    padding: 0.75rem 1rem;
    border: 0.125rem solid var(--accent);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--secondary);
    font-size: 1.5rem;
    font-weight: 700;
    text-align: center;
  }

  input[aria-invalid='true'] {
    border-color: var(--danger);
  }

  #name-refusal {
    color: var(--danger);
    font-weight: 700;
  }
</style>
