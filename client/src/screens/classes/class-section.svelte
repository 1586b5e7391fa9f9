<script lang="ts">
  import { LIMITS } from '#shared/protocol/limits';
  import LinkButton from '../../components/link-button.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { Remote } from '../../net/remote.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';
  import PlaySection from '../play/play-section.svelte';
  import { ownClasses } from './followed-class.svelte.ts';

  const shell = getShell();
  const taught = new Remote(() => ownClasses(serverOf(shell).api));
</script>

{#if shell.ownClass}
  <PlaySection title={shell.ownClass.name} tone="secondary">
    <p class="muted">{t('classes.notice', { days: LIMITS.recordDays })}</p>
  </PlaySection>
{:else if taught.value?.isTeacher}
  <LinkButton to={{ screen: 'classes' }} tone="secondary" solid>{t('classes.title')}</LinkButton>
{/if}
