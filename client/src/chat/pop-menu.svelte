<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** What was pressed to open it. */
    anchor: HTMLElement;
    /** It was dismissed, or one of its buttons or links was used. */
    onclose: () => void;
    children: Snippet;
  }

  const { label, anchor, onclose, children }: Props = $props();
  const GAP_PX = 6;

  function place(menu: HTMLDialogElement): void {
    const { left, top, bottom } = anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = menu;
    const fitsBelow = bottom + GAP_PX + height < innerHeight;
    const furthestLeft = document.documentElement.clientWidth - width - GAP_PX;
    const wantedTop = fitsBelow ? bottom + GAP_PX : top - GAP_PX - height;
    menu.style.left = `${Math.max(0, Math.min(left, furthestLeft))}px`;
    menu.style.top = `${Math.max(0, Math.min(wantedTop, innerHeight - height))}px`;
  }

  function open(menu: HTMLDialogElement): () => void {
    menu.showModal();
    place(menu);
    const resizes = new ResizeObserver(() => {
      place(menu);
    });
    for (const box of [menu, document.documentElement]) resizes.observe(box);
    return () => {
      resizes.disconnect();
    };
  }
</script>

<!-- A click on the backdrop reaches the dialog too, so any click closes it. -->
<dialog
  aria-label={label}
  {onclose}
  onclick={({ currentTarget }) => {
    currentTarget.close();
  }}
  {@attach open}
>
  {@render children()}
</dialog>

<style>
  dialog {
    inset: 0 auto auto 0;
    width: max-content;
    min-width: min(11rem, 90vw);
    max-width: min(20rem, 96vw);
    margin: 0;
    padding: 0.375rem;
    border: 0.0625rem solid var(--accent);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 0.75rem 2rem #000;
    color: var(--text);
    font-size: 1rem;
  }

  dialog::backdrop {
    background: none;
  }

  dialog :global(:is(a, button)) {
    display: block;
    width: 100%;
    padding: 0.45rem 0.75rem;
    border: 0;
    border-radius: calc(var(--radius) / 2);
    outline-offset: -0.125rem;
    background: none;
    color: inherit;
    text-align: start;
    text-decoration: none;
    cursor: pointer;
  }

  dialog :global(:is(a, button):hover) {
    background: color-mix(in srgb, var(--accent) 22%, transparent);
  }
</style>
