<script lang="ts">
  import Button from '../components/button.svelte';
  import { tRefusal } from '../locales/translate.svelte.ts';
  import { refusalOf } from '../net/failure.ts';
  import './rows.css';

  interface Props {
    label: string;
    action: string;
    /** Resolves with what is wrong, if anything is, or rejects with a `Failure`. */
    submit: (text: string) => Promise<string | undefined>;
  }

  const { label, action, submit }: Props = $props();
  const id = $props.id();
  let text = $state('');
  let sending = $state(false);
  let problem = $state<string>();

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const sent = text;
    if (sending || sent.trim() === '') return;
    sending = true;
    problem = await submit(sent.trim()).catch((error: unknown) => tRefusal(refusalOf(error)));
    if (problem === undefined && text === sent) text = '';
    sending = false;
  }
</script>

<form {onsubmit}>
  <div class="field-row">
    <input
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="go"
      required
      aria-describedby={id}
      aria-invalid={problem !== undefined}
      bind:value={text}
      oninput={() => (problem = undefined)}
    />
    <Button type="submit" tone="accent" aria-disabled={sending}>{action}</Button>
  </div>
  <p {id} class="field-problem" aria-live="polite">{problem}</p>
</form>
