import Sequencer from '@jest/test-sequencer';

/** These install, build or wait on real processes, and take far longer than their size suggests. */
const SLOW =
  /[\\/](packages?|backup|tournaments|make|authoring|junk|chaos|(cluster|lone)-faults|two-processes)\.test\.ts$/;

/** Starts the slow files first, so that one worker isn't left with them while the others idle. */
export default class SlowFirst extends Sequencer {
  /**
   * @override
   * @param {Parameters<Sequencer['sort']>[0]} tests
   * @returns {Promise<Parameters<Sequencer['sort']>[0]>}
   */
  async sort(tests) {
    const sorted = await super.sort(tests);
    return sorted.toSorted((a, b) => Number(SLOW.test(b.path)) - Number(SLOW.test(a.path)));
  }
}
