<script lang="ts">
  /** Says why a match stands still. */
  const { title, text }: { title: string; text: string } = $props();
</script>

<p role="alert"><b>{title}</b> {text}</p>

<style>
  p {
    position: absolute;
    inset: 66% 0 auto;
    width: fit-content;
    max-width: min(36rem, 94%);
    margin-inline: auto;
    padding: 0.6rem 1.1rem;
    border: 0.125rem solid var(--secondary);
    border-radius: var(--radius);
    background: var(--panel);
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  b {
    display: block;
  }
</style>
