import { type CreateTableBuilder, type RawBuilder, sql } from "kysely";
import type { Sql } from "../tables.js";
import type { DialectName } from "./database-address.js";

/** `key` is text that can be indexed, of up to 255 characters; `hash` holds a `keyHash`. Add `?` to allow null. */
type BaseType = "key" | "hash" | "text" | "integer" | "real" | "bytes";
type ColumnType = BaseType | `${BaseType}?`;

interface TableDefinition {
  columns: Record<string, ColumnType>;
  primaryKey: string[];
  /** Numbers new rows by the one column of the primary key. */
  autoIncrement?: boolean;
  unique?: string[][];
  indexes?: string[][];
  /** For a column, the table whose `id` it holds. The row is deleted with that one. */
  references?: Record<string, string>;
}

/** Text compares by its bytes everywhere. In MySQL that is the table's collation. */
const TYPES: Record<BaseType, Record<DialectName, string>> = {
  key: { sqlite: "text", mysql: "varchar(255)", postgres: 'varchar(255) collate "C"' },
  hash: { sqlite: "text", mysql: "char(16) character set ascii collate ascii_bin", postgres: 'text collate "C"' },
  text: { sqlite: "text", mysql: "longtext", postgres: "text" },
  integer: { sqlite: "integer", mysql: "bigint", postgres: "bigint" },
  real: { sqlite: "real", mysql: "double", postgres: "double precision" },
  bytes: { sqlite: "blob", mysql: "longblob", postgres: "bytea" },
};
const NUMBERING = { sqlite: "integer", mysql: "bigint auto_increment", postgres: "bigserial" };
export const MYSQL_TABLE_OPTIONS: RawBuilder<unknown> = sql`engine = InnoDB character set utf8mb4 collate utf8mb4_bin`;

/** What a migration builds with. MySQL cannot undo half a migration, so every step can be run again. */
export class Schema {
  constructor(
    private readonly db: Sql,
    readonly dialect: DialectName,
  ) {}

  async createTable(name: string, definition: TableDefinition): Promise<void> {
    const { dialect } = this;
    const { columns, primaryKey, autoIncrement, unique = [], indexes = [], references = {} } = definition;
    let table: CreateTableBuilder<string, string> = this.db.schema.createTable(name).ifNotExists();
    for (const [column, type] of Object.entries(columns)) {
      const isNumbered = autoIncrement && column === primaryKey[0];
      const sqlType = isNumbered ? NUMBERING[dialect] : TYPES[type.replace("?", "") as BaseType][dialect];
      table = table.addColumn(column, sql.raw(sqlType), (built) => (type.endsWith("?") ? built : built.notNull()));
    }
    table = table.addPrimaryKeyConstraint(`${name}_key`, primaryKey);
    for (const key of unique) table = table.addUniqueConstraint(`${name}_${key.join("_")}`, key);
    for (const [column, parent] of Object.entries(references)) {
      table = table.addForeignKeyConstraint(`${name}_${column}_parent`, [column], parent, ["id"], (key) =>
        key.onDelete("cascade"),
      );
    }
    if (dialect === "mysql") table = table.modifyEnd(MYSQL_TABLE_OPTIONS);
    if (dialect === "sqlite" && primaryKey.length > 1 && !Object.values(columns).includes("bytes")) {
      table = table.modifyEnd(sql`without rowid`);
    }
    await table.execute();
    for (const key of indexes) await this.createIndex(name, key);
  }

  async addColumn(table: string, column: string, type: `${BaseType}?`): Promise<void> {
    if (await this.#hasColumn(table, column)) return;
    const sqlType = TYPES[type.replace("?", "") as BaseType][this.dialect];
    await this.db.schema.alterTable(table).addColumn(column, sql.raw(sqlType)).execute();
  }

  async renameColumn(table: string, column: string, newName: string): Promise<void> {
    if (await this.#hasColumn(table, newName)) return;
    await this.db.schema.alterTable(table).renameColumn(column, newName).execute();
  }

  /** For what the other methods cannot say. */
  async run(statement: RawBuilder<unknown>): Promise<void> {
    await statement.execute(this.db);
  }

  async createIndex(table: string, columns: string[]): Promise<void> {
    const name = `${table}_by_${columns.join("_")}`;
    const index = this.db.schema.createIndex(name).on(table).columns(columns);
    if (this.dialect !== "mysql") return index.ifNotExists().execute();
    const existing = await sql`show index from ${sql.table(table)} where key_name = ${name}`.execute(this.db);
    if (existing.rows.length === 0) await index.execute();
  }

  async #hasColumn(table: string, column: string): Promise<boolean> {
    const own = this.dialect === "mysql" ? sql`database()` : sql`current_schema()`;
    const query =
      this.dialect === "sqlite"
        ? sql`select 1 from pragma_table_info(${table}) where name = ${column}`
        : sql`select 1 from information_schema.columns
            where table_schema = ${own} and table_name = ${table} and column_name = ${column}`;
    return (await query.execute(this.db)).rows.length > 0;
  }
}
