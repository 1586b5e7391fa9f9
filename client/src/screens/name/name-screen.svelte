<script lang="ts">
  import { tick } from 'svelte';
  import { cardsInUseShape } from '#shared/protocol/classes';
  import { LIMITS } from '#shared/protocol/limits';
  import { serverInfoShape } from '#shared/protocol/server-info';
  import Button from '../../components/button.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import Page from '../../components/page.svelte';
  import Panel from '../../components/panel.svelte';
  import PasswordField from '../../components/password-field.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import { accountOf, logIn } from '../../session/account-calls.ts';
  import { getShell } from '../../shell.ts';

  const shell = getShell();
  const { api } = serverOf(shell);
  // The form does not wait for this: a closed server refuses a new name anyway.
  const info = new Remote(() => api.call('GET', '/api/server', serverInfoShape));
  const cards = new Remote(() => api.call('GET', '/api/auth/card', cardsInUseShape));
  const submission = new Submission();

  let name = $state('');
  let password = $state('');
  let shared = $state(false);
  let returning = $state(false);
  let nameInput = $state<HTMLInputElement>();
  let passwordField = $state<{ focus: () => void }>();

  const closed = $derived(info.value?.signUp === false);
  const visitor = $derived(returning || closed ? 'returning' : 'new');
  const taken = $derived(submission.refusal?.code === 'name_taken');

  $effect(() => nameInput?.focus());

  function focusField(): void {
    (passwordField && name ? passwordField : nameInput)?.focus();
  }

  async function switchVisitor(): Promise<void> {
    returning = !returning;
    submission.clear();
    await tick();
    focusField();
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await submission.send(async () => {
      const signIn = visitor === 'new' ? api.signInAsGuest(name) : logIn(api, name, password);
      shell.session.signIn(accountOf(await signIn), shared);
    });
    if (submission.refusal) focusField();
  }
</script>

<Page title={t(`name.title.${visitor}`)}>
  <form onsubmit={submit}>
    <Panel>
      {#if cards.value?.inUse}
        <LinkButton to={{ screen: 'card' }} tone="secondary" solid>
          {t('classes.card.have')}
        </LinkButton>
      {/if}
      {#if closed}<p role="status">{t('name.closed')}</p>{/if}
      <label for="name">{t('name.label')}</label>
      <input
        id="name"
        autocomplete={visitor === 'new' ? 'nickname' : 'username'}
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="go"
        aria-describedby={visitor === 'new' ? 'name-hint name-refusal' : undefined}
        aria-invalid={visitor === 'new' && submission.refusal !== undefined}
        bind:this={nameInput}
        bind:value={name}
      />
      {#if visitor === 'returning'}
        <PasswordField
          label={t('name.password')}
          autocomplete="current-password"
          aria-describedby="name-refusal"
          required
          bind:this={passwordField}
          bind:value={password}
        />
      {/if}
      <div>
        {#if visitor === 'new'}
          <p id="name-hint" class="muted">
            {t('name.hint', { min: LIMITS.usernameMin, max: LIMITS.usernameMax })}
          </p>
        {/if}
        <p id="name-refusal" role="alert">
          {submission.refusal ? tRefusal(submission.refusal) : ''}
        </p>
      </div>
      <label class="shared">
        <input type="checkbox" bind:checked={shared} />
        {t('name.shared')}
      </label>
      {#if shared}<p class="muted">{t(`name.sharedHint.${visitor}`)}</p>{/if}
      <Button type="submit" solid aria-disabled={submission.sending}>
        {t(submission.sending ? 'name.sending' : `name.submit.${visitor}`)}
      </Button>
      {#if !closed}
        <div class="other">
          <Button tone={taken ? 'secondary' : 'muted'} onclick={switchVisitor}>
            {#if returning}
              {t('name.newHere')}
            {:else}
              {t(taken ? 'name.mine' : 'name.havePassword')}
            {/if}
          </Button>
        </div>
      {/if}
      <div class="other">
        <LinkButton to={{ screen: 'practiceGames' }} tone="accent">
          {t('practice.noName')}
        </LinkButton>
      </div>
    </Panel>
  </form>
</Page>

<style>
  form {
    --button-height: 3.5rem;
    --button-text: 0.875rem;
    --label-font: max(var(--least-text), 0.875rem) var(--font-arcade);
    --label-gap: 1.25rem;
    margin-top: 4vh;
  }

  label {
    font: var(--label-font);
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

  .other {
    --button-height: 2.75rem;
    --button-text: 0.6875rem;
  }
  .shared {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    min-height: 2.75rem;
    font: inherit;
  }

  .shared input {
    width: 1.25rem;
    min-height: 0;
    height: 1.25rem;
    accent-color: var(--primary);
  }
</style>
