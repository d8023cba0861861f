/** What one core has done so far. */

const REMEMBERED = 1 << 20;

export class Tally {
  /** Distinct candidates timed. */
  evaluations = 0;
  accepted = 0;
  /** Mutants that crashed or gave a wrong output, which only a bug in the code generator can cause. */
  faults = 0;
  /** A table of fixed size, so that a long search forgets its oldest candidates and does not grow. */
  private readonly seen = new Float64Array(REMEMBERED);

  /** Counts the candidate with this hash, and says whether it is new. */
  sees(hash: number): boolean {
    const place = hash % REMEMBERED;
    if (this.seen[place] === hash) return false;
    this.seen[place] = hash;
    this.evaluations++;
    return true;
  }
}
