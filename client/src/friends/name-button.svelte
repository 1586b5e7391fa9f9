<script lang="ts">
  interface Props {
    username: string;
    /** False keeps a name that is repeated out of the Tab order. */
    tabbable?: boolean;
    onpick: (picked: { username: string; anchor: HTMLElement }) => void;
  }

  const { username, tabbable = true, onpick }: Props = $props();
</script>

<button
  type="button"
  aria-haspopup="dialog"
  tabindex={tabbable ? 0 : -1}
  onclick={({ currentTarget }) => onpick({ username, anchor: currentTarget })}
>
  <bdi>{username}</bdi>
</button>

<style>
  button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    outline-offset: 0;
    background: none;
    color: var(--name-color, var(--accent));
    font-weight: 700;
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  button:hover {
    text-decoration: underline;
  }
</style>
