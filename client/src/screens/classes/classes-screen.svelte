<script lang="ts">
  import { createdClassShape } from '#shared/protocol/classes';
  import EmptyState from '../../components/empty-state.svelte';
  import ErrorState from '../../components/error-state.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import Panel from '../../components/panel.svelte';
  import QuickForm from '../../lobby/quick-form.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';
  import { ownClasses } from './followed-class.svelte.ts';

  const shell = getShell();
  const { api } = serverOf(shell);
  const taught = new Remote(() => ownClasses(api));

  async function create(name: string): Promise<undefined> {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    const { id } = await api.call('POST', '/api/classes', createdClassShape, { name, timeZone });
    shell.router.go({ screen: 'class', id, tab: 'pupils' });
  }
</script>

<Page title={t('classes.title')} back={{ screen: 'play' }}>
  {#if taught.refusal}
    <ErrorState refusal={taught.refusal} onretry={taught.retry} />
  {:else if !taught.value}
    <LoadingState />
  {:else if taught.value.isTeacher}
    <Panel tone="secondary">
      {#each taught.value.classes as { id, name, archived } (id)}
        <LinkButton to={{ screen: 'class', id }} tone={archived ? 'muted' : 'secondary'}>
          <bdi>{archived ? t('classes.archivedName', { name }) : name}</bdi>
        </LinkButton>
      {:else}
        <p>{t('classes.none')}</p>
      {/each}
      <QuickForm label={t('classes.name')} action={t('classes.create')} submit={create} />
    </Panel>
  {:else}
    <EmptyState message={t('errors.not_teacher')} />
  {/if}
</Page>
