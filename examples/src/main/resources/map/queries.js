// The SQL behind each tool, and the calls that run it. A table is {name, geo, columns, rows}.

const MOST_DRAWN = 5000;
const MOST_AREAS = 20000;
const BACKDROP_ROWS = 6000;
const SHOWN_COLUMNS = 4;

const name = (identifier) => `"${identifier.replaceAll('"', '""')}"`;
const text = (value) => `'${value.replaceAll("'", "''")}'`;
const vertex = (at) => [at.wrap().lng, at.lat].map((degrees) => +degrees.toFixed(6));
const point = (at) => `ST_Point(${vertex(at).join(", ")}, 1)`;
const shape = (geometry) => `ST_AsGeoJSON(${geometry}) AS "shape"`;
const select = (table, ...more) =>
  `SELECT ${[...table.columns.map(name), shape(name(table.geo)), ...more].join(", ")}\nFROM ${name(table.name)}`;

/** A long past 2^53, such as an H3 cell, would be rounded, so it keeps its digits. */
const keepLongs = (key, value, context) =>
  typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source)
    ? context.source
    : value;

export async function run(sql) {
  const response = await fetch("query/sql", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ sql }),
  });
  const body = await response.text();
  const answer = body.startsWith("{") ? JSON.parse(body, keepLongs) : {};
  if (!response.ok || answer.exceptions?.length) {
    throw new Error(answer.exceptions?.[0]?.message ?? answer.error ?? `HTTP ${response.status}`);
  }
  const { dataSchema, rows = [] } = answer.resultTable ?? {};
  return {
    names: dataSchema?.columnNames ?? [],
    types: dataSchema?.columnDataTypes ?? [],
    rows,
    millis: answer.timeUsedMs,
  };
}

/** Whether Pinot's plan for the query uses the index, or undefined if it has no plan. */
export async function usesIndex(sql) {
  const options = sql.match(/^(?:\s|--.*|SET\b(?:[^;']|'[^']*')*;)*/i)[0];
  const plan = await run(`${options}EXPLAIN PLAN FOR ${sql.slice(options.length)}`).catch(() => null);
  return plan?.rows.some((row) => /GEO_(INDEX|NEAREST)/.test(row.join()));
}

export const countOf = async (sql) => (await run(sql)).rows[0][0];
export const size = (table) => `SELECT COUNT(*) FROM ${name(table.name)}`;

/** Picks the columns worth showing: short values, with a name first. */
export async function describe(tableName, geo) {
  const { names, types, rows } = await run(`SELECT * FROM ${name(tableName)} LIMIT 1`);
  const isShown = (column, i) =>
    types[i] !== "BYTES" &&
    !/^(shape|metres|wkt|geom|geometry|lat|lng|lon|latitude|longitude|zone_row)$/i.test(column) &&
    String(rows[0]?.[i]).length < 80;
  const rank = (column) => [/^name$/i, /name/i, /^id$/i, /./].findIndex((like) => like.test(column));
  const columns = names.filter(isShown).sort((a, b) => rank(a) - rank(b));
  const table = { name: tableName, geo, columns: columns.slice(0, SHOWN_COLUMNS) };
  const label = columns.find((column) => types[names.indexOf(column)] === "STRING");
  return {
    ...table,
    label: label ?? columns[0] ?? names.find((column) => column !== geo),
    rows: await countOf(size(table)),
  };
}

/** Rows from all over the table, which stand in for a base map. */
export function backdrop(table) {
  const every = Math.max(1, Math.ceil(table.rows / BACKDROP_ROWS));
  return `SELECT ${shape(name(table.geo))} FROM ${name(table.name)}
    WHERE MOD("$docId", ${every}) = 0 LIMIT ${BACKDROP_ROWS}`;
}

export const outlines = (zones) =>
  `SELECT ${name(zones.label)}, ${shape(name(zones.geo))} FROM ${name(zones.name)} LIMIT ${MOST_AREAS}`;

const matching = (table, filter) => ({
  sql: `${select(table)}\nWHERE ${filter}\nLIMIT ${MOST_DRAWN}`,
  count: `${size(table)} WHERE ${filter}`,
});

const within = (table, at, metres) => `ST_DWithin(${name(table.geo)}, ${point(at)}, ${metres})`;

export const radius = (table, at, metres) => matching(table, within(table, at, metres));

export function polygon(table, corners) {
  const ring = [...corners, corners[0]].map((at) => vertex(at).join(" ")).join(", ");
  return matching(table, `ST_Intersects(${name(table.geo)}, ST_GeogFromText('POLYGON((${ring}))'))`);
}

export function nearest(table, at) {
  const distance = `ST_Distance(${name(table.geo)}, ${point(at)})`;
  return { sql: `${select(table, `${distance} AS "metres"`)}\nORDER BY "metres"\nLIMIT 10` };
}

export function heat(table, at, metres, resolution) {
  const cell = `geoToH3(${name(table.geo)}, ${resolution})`;
  return {
    sql: `SELECT ${cell} AS "cell", COUNT(*) AS "n",
  ${shape(`h3_cell_to_boundary(${cell})`)}
FROM ${name(table.name)}
WHERE ${within(table, at, metres)}
GROUP BY "cell" ORDER BY "n" DESC
LIMIT ${MOST_AREAS}`,
  };
}

export function zoneTotals(table, zones) {
  const lookup = [zones.name, zones.label, zones.geo].map(text).join(", ");
  return {
    sql: `SELECT geoLookup(${lookup}, ${name(table.geo)}) AS "zone",
  COUNT(*) AS "n"
FROM ${name(table.name)}
GROUP BY "zone" ORDER BY "n" DESC
LIMIT ${MOST_AREAS}`,
  };
}
