<script lang="ts">
  import SettingsTab from './settings-tab.svelte';
  import ResultsTab from './results-tab.svelte';
  import RecordTab from './record-tab.svelte';
  import CardsTab from './cards-tab.svelte';
  import PupilsTab from './pupils-tab.svelte';
  import LessonTab from './lesson-tab.svelte';
  import { untrack } from 'svelte';
  import LinkButton from '../../components/link-button.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { CLASS_TABS, type RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import { FollowedClass } from './followed-class.svelte.ts';
  import '../../components/score-table.css';
  import '../../lobby/rows.css';
  import '../new-room/fields.css';

  const { route }: { route: RouteTo<'class'> } = $props();
  const followed = new FollowedClass(
    serverOf(getShell()).api,
    untrack(() => route.id),
  );
  const TABS = {
    lesson: LessonTab,
    pupils: PupilsTab,
    cards: CardsTab,
    record: RecordTab,
    results: ResultsTab,
    settings: SettingsTab,
  };

  const { view } = $derived(followed);
  const shown = $derived(route.tab ?? 'lesson');
  const Tab = $derived(TABS[shown]);
  const refusal = $derived(followed.submission.refusal ?? followed.trouble);
</script>

<Page title={view?.name ?? t('classes.title')} back={{ screen: 'classes' }}>
  {#if view}
    <nav class="field-row" aria-label={t('classes.sections')}>
      {#each CLASS_TABS as tab (tab)}
        <LinkButton
          to={{ ...route, tab }}
          tone="accent"
          solid={tab === shown}
          aria-current={tab === shown ? 'page' : undefined}
          replace
        >
          {t(`classes.tabs.${tab}`)}
          {#if tab === 'record' && view.openReports > 0}({view.openReports}){/if}
        </LinkButton>
      {/each}
    </nav>
  {/if}
  {#if refusal}<p class="field-problem" role="alert">{tRefusal(refusal)}</p>{/if}
  {#if view}<Tab {followed} {view} />{:else if !refusal}<LoadingState />{/if}
</Page>

<style>
  nav {
    justify-content: center;
  }

  [role='alert'] {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 0.5rem;
    background: var(--panel);
    font-size: 1rem;
    text-align: center;
  }
</style>
