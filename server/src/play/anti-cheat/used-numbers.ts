/** A client that counts up by one needs a single run, however long it plays. */
const MAX_RUNS = 256;

/** The `seq` numbers of one connection, in any order. The oldest are forgotten, which accuses nobody. */
export class UsedNumbers {
  private readonly runs: { first: number; last: number }[] = [];

  /** @returns false when the number was used before */
  claim(seq: number): boolean {
    const { runs } = this;
    for (const { first, last } of runs) if (seq >= first && seq <= last) return false;
    const latest = runs.at(-1);
    if (latest?.last === seq - 1) latest.last = seq;
    else if (runs.push({ first: seq, last: seq }) > MAX_RUNS) runs.shift();
    return true;
  }
}
