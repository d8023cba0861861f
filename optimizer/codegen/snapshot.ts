/** A copy of some tables, to go back to. */

type Table = Int32Array | Int16Array | Int8Array | Uint8Array;

export class Snapshot {
  private readonly copies: Table[];

  constructor(private readonly tables: readonly Table[]) {
    this.copies = tables.map((table) => table.slice());
  }

  save(): void {
    for (let i = 0; i < this.tables.length; i++) this.copies[i].set(this.tables[i]);
  }

  restore(): void {
    for (let i = 0; i < this.tables.length; i++) this.tables[i].set(this.copies[i]);
  }
}
