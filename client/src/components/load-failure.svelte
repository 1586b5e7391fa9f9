<script lang="ts">
  import { clientRefusal } from '../net/failure.ts';
  import ErrorState from './error-state.svelte';

  /** A browser remembers a failed import until the page loads again. */
  function reload(): void {
    location.reload();
  }
</script>

<ErrorState refusal={clientRefusal('unreachable')} onretry={reload} />
