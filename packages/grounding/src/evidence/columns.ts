import { append, heldIn } from "@claimgate/text/internal";
import { declaredUnit, meaningOf, quantityOf } from "./meaning";
import { describeNode, type Fact, isArgument, type Node } from "./node";
import type { StringReader } from "./strings";

/** The numbers under one key, in one unit, across the rows of a list. */
export interface Column {
  name: string;
  table: Node;
  cells: Map<Node, Fact>;
  first: Fact;
  last: Fact;
  least: Fact;
  greatest: Fact;
  /** Of all its rows, also those that are not among `cells`. */
  sum: number;
  count: number;
}

/** Groups the evidence's numbers into records and columns, as far as derivations have needed them. */
export class Columns {
  readonly all: Column[] = [];
  /** The numbers of each record. */
  readonly records = new Map<Node, Fact[]>();
  readonly #byTable = new Map<Node, Map<string, Column>>();
  #grouped = 0;

  update(cells: readonly Fact[], reader: StringReader): this {
    for (; this.#grouped < cells.length; this.#grouped++) {
      const fact = cells[this.#grouped] as Fact;
      const { parent, key } = fact.node;
      if (!parent || isArgument(fact.node) || reader.key(String(key)).sort === "label") continue;
      append(this.records, parent, fact);
      this.#addCell(fact, reader);
    }
    return this;
  }

  #addCell(fact: Fact, reader: StringReader): void {
    let row = fact.node;
    let keys = "";
    for (let level = 0; row.parent && !isTable(row.parent, level); level++, row = row.parent) {
      if (level === 2) return;
      keys = `.${row.key}${keys}`;
    }
    const table = row.parent;
    if (!table) return;
    const unit = quantityOf(fact)?.unit;
    const id = `${keys} ${unit ? [unit.dimension, unit.factor, unit.currency] : (declaredUnit(fact.node, reader) ?? "")}`;
    const columns = heldIn(this.#byTable, table, () => new Map<string, Column>());
    let column = columns.get(id);
    if (!column) {
      if (meaningOf(fact, reader).sort === "label") return;
      const name = `${table.parent ? describeNode(table) : "rows"}${keys && `[]${keys}`}`;
      column = {
        name,
        table,
        cells: new Map(),
        first: fact,
        last: fact,
        least: fact,
        greatest: fact,
        sum: 0,
        count: 0,
      };
      columns.set(id, column);
      this.all.push(column);
    }
    column.cells.set(row, fact);
    const whole = table.summary?.columns.get(keys.slice(1));
    column.sum = whole?.sum ?? column.sum + fact.value;
    column.count = whole?.count ?? column.cells.size;
    column.last = fact;
    if (fact.value < column.least.value) column.least = fact;
    if (fact.value > column.greatest.value) column.greatest = fact;
  }
}

/** A list, or an object whose every entry is a record. */
function isTable({ value, children = [] }: Node, level: number): boolean {
  return (
    Array.isArray(value) || (level > 0 && !!children[0]?.children && !!children.at(-1)?.children && children.length > 1)
  );
}
