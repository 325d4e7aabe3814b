// Connects the controls and the map to the queries.
import * as drawing from "./drawing.js";
import * as queries from "./queries.js";

const { map, formatted } = drawing;
const NOTHING = { names: [], types: [], rows: [] };
const SIZE_REFRESH_MILLIS = 2000;
const HEXAGON_EDGE_PIXELS = 12;
const RESOLUTION_0_EDGE_METRES = 1281256;
const HINTS = {
  radius: "Click the map to find the rows within",
  nearest: "Click the map to find the ten nearest rows.",
  polygon: "Click each corner, then the first again.",
  heat: "Rows in each H3 cell. Pan and zoom to refine.",
  zones: "Rows in each zone of",
};

const $ = (id) => document.getElementById(id);
const tool = () => document.querySelector("#tools :checked").value;
const settings = await (await fetch("settings.json")).json();

let table;
let zones;
let zoneShapes = new Map();
let clicked;
let corners = [];
let latestRun = 0;

function showError(error) {
  $("error").textContent = error?.message.split(/\nWas expecting/)[0] ?? "";
  $("error").hidden = !error;
}

function show(result, status, served) {
  drawing.drawResult(result, zoneShapes);
  drawing.listResult(result);
  $("status").textContent = status;
  $("index").hidden = served === undefined;
  $("index").textContent = served ? "served by the index" : "index not used";
  $("index").classList.toggle("served", served === true);
}

/** An answer that arrives after a later query was sent is dropped. */
async function run({ sql, count }) {
  const thisRun = ++latestRun;
  $("sql").value = sql;
  $("status").textContent = "Running…";
  try {
    const result = await queries.run(sql);
    const [served, total] = await Promise.all([queries.usesIndex(sql), count && queries.countOf(count)]);
    if (thisRun !== latestRun) return;
    const found = result.rows.length;
    const rows = formatted(found) + (total > found ? ` of ${formatted(total)}` : "");
    show(result, `${rows} ${rows === "1" ? "row" : "rows"} in ${result.millis} ms`, served);
    showError(null);
  } catch (error) {
    if (thisRun !== latestRun) return;
    show(NOTHING, "");
    showError(error);
  }
}

function metresPerPixel() {
  const centre = map.getSize().divideBy(2);
  return map.distance(map.getCenter(), map.containerPointToLatLng(centre.add([100, 0]))) / 100;
}

function runHeat() {
  const shrink = RESOLUTION_0_EDGE_METRES / (HEXAGON_EDGE_PIXELS * metresPerPixel());
  // Each resolution has seven times the cells of the one before.
  const resolution = Math.min(15, Math.max(0, Math.round(Math.log(shrink) / Math.log(Math.sqrt(7)))));
  const view = map.getBounds().pad(0.05);
  const reach = [view.getNorthEast(), view.getSouthEast()].map((at) => map.distance(map.getCenter(), at));
  const metres = view.getEast() - view.getWest() > 180 ? 20016000 : Math.ceil(Math.max(...reach));
  run(queries.heat(table, map.getCenter(), metres, resolution));
}

function runTool() {
  corners = [];
  $("hint").textContent = HINTS[tool()];
  document.querySelectorAll("[data-tool]").forEach((control) => (control.hidden = control.dataset.tool !== tool()));
  drawing.drawSketch([]);
  if (tool() === "radius") {
    const metres = Math.max(0, $("radius").valueAsNumber || 0);
    drawing.drawSketch([clicked], metres);
    run(queries.radius(table, clicked, metres));
  } else if (tool() === "nearest") {
    drawing.drawSketch([clicked]);
    run(queries.nearest(table, clicked));
  } else if (tool() === "heat") {
    runHeat();
  } else if (tool() === "zones") {
    run(queries.zoneTotals(table, zones));
  } else {
    latestRun++;
    show(NOTHING, "");
  }
}

function finishPolygon() {
  if (corners.length < 3) return showError(new Error("A polygon needs at least three corners."));
  run(queries.polygon(table, corners));
  corners = [];
}

function click({ latlng, containerPoint }) {
  if (tool() === "radius" || tool() === "nearest") {
    clicked = latlng;
    runTool();
  } else if (tool() === "polygon") {
    if (corners.length > 2 && map.latLngToContainerPoint(corners[0]).distanceTo(containerPoint) < 10) {
      finishPolygon();
    } else {
      corners.push(latlng);
      drawing.drawSketch(corners);
    }
  }
}

async function chooseZones() {
  zones = await queries.describe($("zones").value, settings.geo);
  const { rows } = await queries.run(queries.outlines(zones));
  zoneShapes = new Map(rows.map(([label]) => [String(label), []]));
  rows.forEach(([label, shape]) => zoneShapes.get(String(label)).push(shape));
  drawing.drawOutlines(rows.map(([, shape]) => shape));
}

async function chooseTable() {
  table = await queries.describe($("table").value, settings.geo);
  $("size").textContent = `${formatted(table.rows)} rows`;
  drawing.drawBackdrop((await queries.run(queries.backdrop(table))).rows.flat());
  clicked = map.getCenter();
  $("radius").value = +(metresPerPixel() * 40).toPrecision(1);
}

/** A stream's table keeps growing. */
async function watchSize() {
  if (!document.hidden) {
    const rows = await queries.countOf(queries.size(table)).catch(() => undefined);
    $("size").textContent = rows === undefined ? "no answer" : `${formatted(rows)} rows`;
  }
  setTimeout(watchSize, SIZE_REFRESH_MILLIS);
}

async function start() {
  $("table").append(...[...settings.tables, ...settings.zones].map((name) => new Option(name)));
  $("zones").append(...settings.zones.map((name) => new Option(name)));
  if (settings.tiles) drawing.addTiles(settings.tiles, settings.attribution);
  $("run").onclick = () => run({ sql: $("sql").value });
  $("sql").onkeydown = (key) => {
    if (key.key === "Enter" && (key.ctrlKey || key.metaKey)) $("run").click();
  };
  $("table").onchange = () => chooseTable().then(runTool, showError);
  $("zones").onchange = () => chooseZones().then(runTool, showError);
  if (settings.zones.length) {
    await chooseZones();
  } else {
    const choice = document.querySelector("[value=zones]");
    choice.disabled = true;
    choice.title = "Start the server with --zones";
  }
  await chooseTable();
  $("tools").disabled = false;
  $("tools").onchange = $("radius").onchange = runTool;
  $("finish").onclick = finishPolygon;
  map.on("click", click).on("moveend", () => tool() === "heat" && runHeat());
  runTool();
  watchSize();
}

start().catch((error) => {
  $("status").textContent = "";
  showError(error);
});
