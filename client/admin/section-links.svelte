<script lang="ts">
  import { SECTIONS, type Section } from './address.ts';
  import { t } from './text.ts';

  const { current }: { current: Section } = $props();
</script>

<nav aria-label={t('admin.navigation')}>
  {#each SECTIONS as section (section)}
    <a href="#{section}" aria-current={section === current ? 'page' : undefined}>
      {t(`admin.sections.${section}`)}
    </a>
  {/each}
  <a href="/admin/monitor/" target="_blank" rel="noreferrer">
    {t('admin.monitor')} <span aria-hidden="true">↗</span>
  </a>
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    margin-top: -0.5rem;
    border-bottom: 0.0625rem solid var(--line);
  }

  a {
    max-width: 100%;
    padding: 0.5rem min(0.875rem, 2vw);
    border-bottom: 0.1875rem solid transparent;
    color: var(--muted);
    font-weight: 700;
    text-decoration: none;
    transition: color var(--hover);
  }

  a:hover {
    color: var(--text);
  }

  a[aria-current] {
    border-color: var(--primary);
    box-shadow: 0 0.75rem 1rem -0.75rem var(--primary);
    color: var(--primary);
  }
</style>
