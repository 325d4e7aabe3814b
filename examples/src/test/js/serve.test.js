// Runs bin/pinot-geo serve, and uses it through headless Chromium and a real Pinot client.
// Set SCREENSHOT to a file name to save a picture of the demo.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { ConnectionFactory } from "pinot-client";
import { chromium } from "playwright-core";

const COMMAND = fileURLToPath(new URL("../../../../bin/pinot-geo", import.meta.url));
const MARKUP = "<img src=x onerror=alert(1)>";
const ZONE = `<b>O'Hare</b>`;

// A grid of 21 by 21 places, 0.01 degrees apart, whose middle is (10, 50).
const PLACES = Array.from({ length: 441 }, (unused, id) => ({
  id,
  name: id === 220 ? MARKUP : `place ${id}`,
  lon: +(9.9 + (id % 21) / 100).toFixed(2),
  lat: +(49.9 + Math.floor(id / 21) / 100).toFixed(2),
}));
const ZONES = `name,wkt
${ZONE},"POLYGON ((9.8 49.8, 9.945 49.8, 9.945 50.2, 9.8 50.2, 9.8 49.8))"
East,"POLYGON ((9.945 49.8, 10.2 49.8, 10.2 50.2, 9.945 50.2, 9.945 49.8))"`;

const dir = mkdtempSync(join(tmpdir(), "pinot-geo-page"));
const servers = [];
let browser;
let url;

async function serve(...options) {
  const server = spawn(COMMAND, ["serve", "--port", "0", ...options], { stdio: ["ignore", "pipe", "inherit"] });
  servers.push(server);
  for await (const line of createInterface(server.stdout)) return line;
  throw new Error("The server did not start");
}

/** Serves a page of the test's own, on another port and so another origin. */
async function otherSite(t, handle) {
  const site = createServer(handle).listen(0, "127.0.0.1");
  await once(site, "listening");
  t.after(() => site.close());
  return `http://127.0.0.1:${site.address().port}`;
}

/** Opens the page. The test fails on a script error, a dialog, or a request to anywhere else. */
async function open(t, address, tiles) {
  const page = await browser.newPage({ viewport: { width: 1180, height: 640 } });
  const problems = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(`dialog: ${dialog.message()}`));
  await page.route(
    ({ origin }) => origin !== address && origin !== tiles,
    (route) => problems.push(route.request().url()) && route.abort(),
  );
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(address);
  await answered(page);
  return page;
}

async function answered(page) {
  await page.locator("#status", { hasText: " ms" }).or(page.locator("#error:visible")).first().waitFor();
  assert.equal(await page.textContent("#error"), "");
  const rows = await page.$$eval("#results tr", (lines) =>
    lines.map((line) => [...line.cells].map((cell) => cell.textContent)),
  );
  return { sql: await page.inputValue("#sql"), status: await page.textContent("#status"), rows: rows.slice(1) };
}

const pixelOf = (page, lon, lat) =>
  page.evaluate(
    async (at) => {
      const { x, y } = (await import("./drawing.js")).map.latLngToContainerPoint(at);
      return { x, y };
    },
    [lat, lon],
  );
const clickAt = async (page, lon, lat) => page.click("#map", { position: await pixelOf(page, lon, lat) });
const ids = ({ rows }) => rows.map((row) => +row[1]).sort((a, b) => a - b);

before(async () => {
  writeFileSync(join(dir, "places.jsonl"), PLACES.map((place) => JSON.stringify(place)).join("\n"));
  writeFileSync(join(dir, "zones.csv"), ZONES);
  url = await serve("--table", `places=${dir}/places.jsonl`, "--zones", `areas=${dir}/zones.csv`);
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
});

after(async () => {
  await browser?.close();
  servers.forEach((server) => server.kill());
  rmSync(dir, { recursive: true });
});

test("Pinot's Node.js client gets rows, statistics and errors", async () => {
  const pinot = ConnectionFactory.fromHostList([url]);
  const answer = await pinot.execute(
    "places",
    "SELECT id FROM places WHERE ST_DWithin(geo, ST_Point(10, 50, 1), 800) ORDER BY id",
  );
  assert.deepEqual(answer.resultTable, {
    dataSchema: { columnNames: ["id"], columnDataTypes: ["LONG"] },
    rows: [[219], [220], [221]],
  });
  assert.equal(answer.totalDocs, 441);
  await assert.rejects(pinot.execute("places", "SELECT nope FROM places"), /CODE 710.*nope/);
});

test("a click finds the rows in a radius, then the nearest ten", async (t) => {
  const page = await open(t, url);
  await page.fill("#radius", "1200");
  await clickAt(page, 9.95, 49.95);
  assert.deepEqual(ids(await answered(page)), [89, 109, 110, 111, 131]);
  assert.equal(await page.textContent("#index"), "served by the index");

  await page.getByLabel("Nearest ten").check();
  const { rows } = await answered(page);
  assert.equal(rows.length, 10);
  assert.equal(rows[0][0], "place 110");
});

test("a drawn polygon finds the rows inside", async (t) => {
  const page = await open(t, url);
  await page.getByLabel("Polygon").check();
  for (const corner of [[9.945, 49.945], [9.965, 49.945], [9.965, 49.965], [9.945, 49.965], [9.945, 49.945]]) {
    await clickAt(page, ...corner);
  }
  assert.deepEqual(ids(await answered(page)), [110, 111, 131, 132]);
});

test("the heat map and the zone totals count every row", async (t) => {
  const page = await open(t, url);
  await page.getByLabel("Heat map").check();
  assert.match((await answered(page)).rows[0][0], /^6\d{17}$/);
  await page.evaluate(async () => void (await import("./drawing.js")).map.setZoom(8, { animate: false }));
  const { rows } = await answered(page);
  assert.equal(rows.reduce((sum, [, n]) => sum + +n, 0), 441);
  assert.match(await page.textContent(".legend"), new RegExp(` ${rows[0][1]} rows`));

  await page.getByLabel("Zone totals").check();
  assert.deepEqual((await answered(page)).rows, [["East", "336"], [ZONE, "105"]]);
});

test("edited SQL runs, and the page tells when the index is not used", async (t) => {
  const page = await open(t, url);
  const before = await answered(page);
  await page.fill("#sql", `SET skipIndexes='geo=h3'; ${before.sql}`);
  await page.click("#run");
  assert.deepEqual(ids(await answered(page)), ids(before));
  assert.equal(await page.textContent("#index"), "index not used");

  await page.fill("#sql", "SELECT nope FROM places");
  await page.click("#run");
  assert.match(await page.textContent("#error:visible"), /nope/);
});

test("data stays text in the table and on the map", async (t) => {
  const page = await open(t, url);
  assert.ok((await answered(page)).rows.some(([name]) => name === MARKUP));
  await page.hover("#map", { position: await pixelOf(page, 10, 50) });
  assert.match(await page.textContent(".leaflet-tooltip"), /name: <img src=x/);
  assert.equal(await page.locator("img").count(), 0);
});

test("a page from another origin cannot query", async (t) => {
  const page = await browser.newPage();
  await page.goto(await otherSite(t, (request, response) => response.end("another site")));
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  // The browser hides a refused reply from the page, but not from its own tools.
  const seen = new Promise((resolve) =>
    session.on("Network.responseReceivedExtraInfo", (reply) => {
      if (Object.values(reply.headers).includes("application/json")) resolve(reply);
    }),
  );
  const post = (to) => fetch(to, { method: "POST", body: '{"sql": "SELECT 1"}' }).then(() => "read", () => "refused");
  assert.equal(await page.evaluate(post, `${url}/query/sql`), "refused");
  assert.equal((await seen).statusCode, 403);
  await page.close();
});

test("--broker shows another server's tables, over --tiles", async (t) => {
  const asked = [];
  const tiles = await otherSite(t, (request, response) => asked.push(request.url) && response.end());
  const options = ["--tiles", `${tiles}/{z}/{x}/{y}.png`, "--attribution", ZONE];
  const page = await open(t, await serve("--broker", url, "--table", "places", ...options), tiles);
  assert.ok(ids(await answered(page)).includes(220));
  assert.match(asked[0], /^\/\d+\/\d+\/\d+\.png$/);
  assert.ok((await page.textContent(".leaflet-control-attribution")).includes(ZONE));
});

test("the demo's orders keep arriving", async (t) => {
  const page = await open(t, await serve(...(process.env.SCREENSHOT ? [] : ["--rows", "20000"])));
  const size = await page.textContent("#size");
  await page.locator("#size", { hasNotText: size, hasText: "rows" }).waitFor();
  await page.getByLabel("Zone totals").check();
  assert.equal((await answered(page)).rows[0][0], "Old Town");
  await page.getByLabel("Heat map").check();
  assert.ok((await answered(page)).rows.length > 100);
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
});
