import type { Refusal } from '#shared/kit/rules';
import { refusalOf } from './failure.ts';

/** How a form's last sending went. One is under way at a time. */
export class Submission {
  sending = $state(false);
  done = $state(false);
  refusal: Refusal | undefined = $state.raw();

  async send(work: () => Promise<void>): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    this.clear();
    try {
      await work();
      this.done = true;
    } catch (error) {
      this.refusal = refusalOf(error);
    }
    this.sending = false;
  }

  clear(): void {
    this.done = false;
    this.refusal = undefined;
  }
}
