// Puts results on the map and in the table. Data reaches the page only through textContent.

const MOST_LISTED = 200;
const EARTH_RADIUS = 6371010;
const ACCENT = "#1f5fd0";
const FAINT = { color: "#8d99ae", weight: 1, fillOpacity: 0.12, interactive: false };

export const map = L.map("map", { preferCanvas: true, worldCopyJump: true, zoomSnap: 0.25 });
map.setView([20, 0], 2);
L.control.scale().addTo(map);

const [backdrop, outlines, found, sketch] = [0, 1, 2, 3].map(() => L.featureGroup().addTo(map));
const legend = Object.assign(L.control({ position: "bottomright" }), {
  onAdd: () => element("div", legend.text, "legend"),
});

export const formatted = (number) => number.toLocaleString("en-US", { maximumFractionDigits: 2 });

function element(tag, textContent, className = "") {
  return Object.assign(document.createElement(tag), { textContent, className });
}

export function addTiles(url, credit) {
  L.tileLayer(url, { attribution: element("span", credit).innerHTML, maxZoom: 19 }).addTo(map);
}

/** Keeps an edge that crosses the 180th meridian short. Shapes that are cut there stay as they are. */
function unwrap(coordinates = []) {
  if (typeof coordinates[0]?.[0] !== "number") {
    coordinates.filter(Array.isArray).forEach((part) => unwrap(part));
  } else if (!coordinates.some(([x]) => Math.abs(x) === 180)) {
    coordinates.forEach((at, i) => {
      at[0] -= i && 360 * Math.round((at[0] - coordinates[i - 1][0]) / 360);
    });
  }
}

/** The layer of a GeoJSON text, or null for any other value. */
function layerOf(value, style, pointStyle = style) {
  try {
    const geometry = JSON.parse(value);
    if (geometry.type !== "MultiPoint") unwrap(geometry.coordinates);
    return L.GeoJSON.geometryToLayer(geometry, {
      ...style,
      pointToLayer: (feature, at) => L.circleMarker(at, pointStyle),
    });
  } catch {
    return null;
  }
}

function fill(group, values, style) {
  group.clearLayers();
  const dot = { ...FAINT, stroke: false, radius: 1.3, fillOpacity: 0.55 };
  values.map((value) => layerOf(value, style, dot)).forEach((layer) => layer?.addTo(group));
}

export const drawOutlines = (shapes) => fill(outlines, shapes, { ...FAINT, color: "#5c667a", fill: false });

/** Shows the bulk of the data: a few stray rows, as at (0, 0), must not set the view. */
export function drawBackdrop(shapes) {
  fill(backdrop, shapes, FAINT);
  const boxes = backdrop
    .getLayers()
    .map((layer) => layer.getBounds?.() ?? L.latLngBounds([layer.getLatLng()]))
    .filter((box) => box.isValid());
  const strays = Math.floor(boxes.length * 0.025);
  const edge = (side, sign) => boxes.map((box) => box[side]()).sort((a, b) => sign * (a - b))[strays];
  if (boxes.length) {
    const corners = [
      [edge("getSouth", 1), edge("getWest", 1)],
      [edge("getNorth", -1), edge("getEast", -1)],
    ];
    map.fitBounds(L.latLngBounds(corners).pad(0.2), { maxZoom: 15, animate: false });
  }
}

/** A true circle on the sphere, which is no ellipse on the map once it is large. */
function circle(centre, metres) {
  const [lat, arc] = [(centre.lat * Math.PI) / 180, metres / EARTH_RADIUS];
  return Array.from({ length: 181 }, (unused, step) => {
    const bearing = (step * Math.PI) / 90;
    const sine = Math.sin(lat) * Math.cos(arc) + Math.cos(lat) * Math.sin(arc) * Math.cos(bearing);
    const east = Math.atan2(
      Math.sin(bearing) * Math.sin(arc) * Math.cos(lat),
      Math.cos(arc) - Math.sin(lat) * sine,
    );
    return [(Math.asin(sine) * 180) / Math.PI, centre.lng + (east * 180) / Math.PI];
  });
}

/** Marks the clicked places, with the circle or the polygon that they make. */
export function drawSketch(places, metres) {
  const style = { color: "#1d2433", weight: 2, fill: false, interactive: false };
  sketch.clearLayers();
  if (metres) L.polyline(circle(places[0], metres), style).addTo(sketch);
  if (places.length > 1) L.polygon(places, style).addTo(sketch);
  places.forEach((at) => L.circleMarker(at, { ...style, radius: 4 }).addTo(sketch));
}

/** Draws the column "shape", or the outline of the column "zone", shaded by any column "n". */
export function drawResult({ names, rows }, zoneShapes) {
  const [shape, zone, n] = ["shape", "zone", "n"].map((column) => names.indexOf(column));
  const shapesOf = (row) => (shape < 0 ? (zoneShapes.get(String(row[zone])) ?? []) : [row[shape]]);
  const drawn = rows.filter((row) => shapesOf(row).length);
  const most = drawn.reduce((max, row) => Math.max(max, row[n]), 1);
  found.clearLayers();
  legend.remove();
  for (const row of drawn) {
    const share = Math.sqrt(row[n] / most);
    const fillColor = `hsl(${50 - 50 * share} 90% ${86 - 48 * share}%)`;
    const style =
      n < 0
        ? { color: ACCENT, weight: 1, radius: rows.length > 100 ? 1.5 : 5, fillOpacity: 0.4 }
        : { color: "white", weight: 1, fillColor, fillOpacity: 0.85 };
    const lines = () => names.flatMap((column, i) => (i === shape ? [] : `${column}: ${row[i]}`));
    for (const value of shapesOf(row)) {
      layerOf(value, style)
        ?.bindTooltip(() => element("span", lines().join("\n")), { sticky: true })
        .addTo(found);
    }
  }
  if (n >= 0 && drawn.length) {
    legend.text = `from 0 to ${formatted(most)} rows`;
    legend.addTo(map);
  }
  outlines.invoke("bringToFront");
  sketch.invoke("bringToFront");
}

export function listResult({ names, types, rows }) {
  const line = (tag, values) => {
    const cells = values.map((value, i) => {
      const shown = /DOUBLE|FLOAT/.test(types[i]) && typeof value === "number" ? +value.toPrecision(9) : value;
      return element(tag, String(shown), /^(INT|LONG|FLOAT|DOUBLE)$/.test(types[i]) ? "number" : "");
    });
    const row = document.createElement("tr");
    row.append(...cells.filter((cell, i) => names[i] !== "shape"));
    return row;
  };
  const body = rows.slice(0, MOST_LISTED).map((row) => line("td", row));
  const table = document.querySelector("#results table");
  table.replaceChildren(line("th", names), ...body);
  if (rows.length > MOST_LISTED) table.createCaption().textContent = `The first ${MOST_LISTED} rows`;
}
