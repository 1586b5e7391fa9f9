<script lang="ts">
  /** In modules. Scanners want a light margin round the code. */
  const QUIET_ZONE = 3;

  const { text, label }: { text: string; label: string } = $props();
</script>

{#await import('uqr') then { encode }}
  {const { size, data } = $derived(encode(text, { border: QUIET_ZONE }))}
  {const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  )}
  <svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
    <rect width={size} height={size} fill="#fff" />
    <path d={path} fill="#000" />
  </svg>
{:catch}
  <!-- The code and the link are beside it. -->
{/await}

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius);
  }
</style>
