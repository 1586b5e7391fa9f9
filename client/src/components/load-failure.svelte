<script lang="ts">
  import { t } from '../locales/translate.svelte.ts';
  import ErrorState from './error-state.svelte';

  /** A browser remembers a failed import until the page loads again. */
  function reload(): void {
    location.reload();
  }
</script>

<!-- The errors' own words may be among what did not load. -->
<ErrorState refusal={{ code: 'unreachable', message: t('common.unreachable') }} onretry={reload} />
