package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.geo.format.Tile;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.Plane;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sql.GeoFunction;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Web Mercator tiles. A Bing tile is its quadkey, as text. */
public final class MapTiles {
  private MapTiles() {}

  @GeoFunction(
      names = "ST_TileEnvelope",
      summary = "The square of an XYZ tile, as geometry in EPSG:3857 metres.",
      geography = AS_STORED,
      example = "ST_XMin(ST_TileEnvelope(1, 1, 0))",
      result = "0.0")
  public static Geometry envelope(int zoom, int x, int y) {
    return Boxes.polygon(new Tile(x, y, zoom).meters());
  }

  @GeoFunction(
      names = {"bing_tile", "bing_tile_quadkey"},
      summary = "A quadkey, checked.",
      geography = AS_STORED,
      example = "bing_tile('213')",
      result = "213")
  public static String tile(String quadkey) {
    return Tile.ofQuadkey(quadkey).quadkey();
  }

  @GeoFunction(
      names = {"bing_tile", "ST_BingTile"},
      summary = "The tile at a column, row and zoom.",
      geography = AS_STORED,
      example = "bing_tile(3, 5, 3)",
      result = "213")
  public static String tile(int x, int y, int zoom) {
    return new Tile(x, y, zoom).quadkey();
  }

  @GeoFunction(
      names = "bing_tile_at",
      summary = "The tile that holds a place, latitude first.",
      geography = AS_STORED,
      example = "bing_tile_at(52.5, 13.4, 5)",
      result = "12021")
  public static String at(double latitude, double longitude, int zoom) {
    return holding(latitude, longitude, zoom).quadkey();
  }

  private static Tile holding(double latitude, double longitude, int zoom) {
    return Tile.at(
        Require.between(longitude, -180.0, 180.0, "longitude"),
        Require.between(latitude, -Tile.MAX_LATITUDE, Tile.MAX_LATITUDE, "latitude"),
        zoom);
  }

  @GeoFunction(
      names = "bing_tile_coordinates",
      summary = "The column and row of a tile.",
      geography = AS_STORED,
      example = "bing_tile_coordinates('213')",
      result = "[3, 5]")
  public static int[] coordinates(String tile) {
    Tile parsed = Tile.ofQuadkey(tile);
    return new int[] {parsed.x(), parsed.y()};
  }

  @GeoFunction(
      names = {"bing_tile_zoom_level", "ST_BingTileZoomLevel"},
      summary = "The zoom of a tile.",
      geography = AS_STORED,
      example = "bing_tile_zoom_level('213')",
      result = "3")
  public static int zoom(String tile) {
    return Tile.ofQuadkey(tile).zoom();
  }

  @GeoFunction(
      names = {"bing_tile_polygon", "ST_BingTilePolygon"},
      summary = "The square of a tile, as geometry in degrees.",
      geography = AS_STORED,
      example = "ST_XMin(bing_tile_polygon('213'))",
      result = "-45.0")
  public static Geometry polygon(String tile) {
    return Boxes.polygon(Tile.ofQuadkey(tile).degrees());
  }

  @GeoFunction(
      names = "bing_tiles_around",
      summary = "The tile that holds a place, latitude first, and those next to it on the map.",
      geography = AS_STORED,
      example = "bing_tiles_around(52.5, 13.4, 1)",
      result = "[0, 2, 1, 3]")
  public static String[] around(double latitude, double longitude, int zoom) {
    Tile middle = holding(latitude, longitude, zoom);
    int last = Tile.across(zoom) - 1;
    return tiles(
            new Tile(Math.max(0, middle.x() - 1), Math.max(0, middle.y() - 1), zoom),
            new Tile(Math.min(last, middle.x() + 1), Math.min(last, middle.y() + 1), zoom))
        .map(Tile::quadkey)
        .toArray(String[]::new);
  }

  @GeoFunction(
      names = "bing_tiles_around",
      summary = "The tiles that come within so many kilometres of a place, latitude first.",
      geography = AS_STORED,
      example = "bing_tiles_around(52.5, 13.4, 5, 100)",
      result = "[12021]")
  public static String[] around(double latitude, double longitude, int zoom, double kilometers) {
    Tile middle = holding(latitude, longitude, zoom);
    double meters = 1000 * Require.nonNegative(kilometers, "radius");
    double angle = Math.min(Math.PI, meters / Sphere.RADIUS_METERS);
    double north = Math.min(90, latitude + Math.toDegrees(angle));
    double south = Math.max(-90, latitude - Math.toDegrees(angle));
    double halfWidth =
        (north == 90 || south == -90)
            ? Math.PI
            : Math.asin(Math.min(1, Math.sin(angle) / Math.cos(Math.toRadians(latitude))));
    int across = Tile.across(zoom);
    int reach = (int) Math.ceil(halfWidth / (2 * Math.PI) * across);
    int columns = (int) Math.min(across, 2L * reach + 1);
    return tiles(
            new Tile(0, Tile.at(0, north, zoom).y(), zoom),
            new Tile(columns - 1, Tile.at(0, south, zoom).y(), zoom))
        .map(
            tile ->
                new Tile(
                    Math.floorMod((long) middle.x() - reach + tile.x(), across), tile.y(), zoom))
        .filter(tile -> meters(tile.degrees(), longitude, latitude) <= meters)
        .map(Tile::quadkey)
        .toArray(String[]::new);
  }

  /** The distance to a box. Beside it, the nearest point is on the nearer meridian. */
  private static double meters(Envelope box, double longitude, double latitude) {
    double fromMiddle = Math.abs(Math.IEEEremainder(longitude - box.centre().x, 360));
    double apart = Math.max(0, fromMiddle - box.getWidth() / 2);
    double nearest =
        Math.toDegrees(
            Math.atan2(Math.tan(Math.toRadians(latitude)), Math.cos(Math.toRadians(apart))));
    double within =
        Math.max(box.getMinY(), Math.min(box.getMaxY(), apart == 0 ? latitude : nearest));
    double least = Double.POSITIVE_INFINITY;
    for (double y : new double[] {within, box.getMinY(), box.getMaxY()}) {
      least =
          Math.min(
              least, (apart == 0 && y == latitude) ? 0 : Sphere.distance(0, latitude, apart, y));
    }
    return least;
  }

  @GeoFunction(
      names = {"geometry_to_bing_tiles", "ST_BingTileCellIDs"},
      summary = "The tiles that cover a shape in degrees, with straight edges.",
      example = "geometry_to_bing_tiles(ST_MakeEnvelope(-10, 10, 10, 20), 1)",
      result = "[0, 1]")
  public static String[] cover(Shape shape, int zoom) {
    Envelope box = Encodings.degrees(shape);
    if (box.isNull()) {
      return new String[0];
    }
    Tile first = Tile.at(box.getMinX(), box.getMaxY(), zoom);
    // A shape that ends on a tile's west or north side does not need that tile.
    Tile end = Tile.at(box.getMaxX(), box.getMinY(), zoom);
    Envelope corner = end.degrees();
    Tile last =
        new Tile(
            Math.max(first.x(), end.x() - (corner.getMinX() == box.getMaxX() ? 1 : 0)),
            Math.max(first.y(), end.y() - (corner.getMaxY() == box.getMinY() ? 1 : 0)),
            zoom);
    if (first.equals(last)) {
      return new String[] {first.quadkey()};
    }
    Shape prepared = shape.asConstant();
    return tiles(first, last)
        .filter(tile -> Plane.intersects(prepared, Shape.of(Boxes.polygon(tile.degrees()), false)))
        .map(Tile::quadkey)
        .toArray(String[]::new);
  }

  /** The block between two corners, a column at a time. */
  private static Stream<Tile> tiles(Tile first, Tile last) {
    int rows = last.y() - first.y() + 1;
    double count = (last.x() - first.x() + 1.0) * rows;
    Require.withinLimit(count, "tiles");
    return IntStream.range(0, (int) count)
        .mapToObj(i -> new Tile(first.x() + i / rows, first.y() + i % rows, first.zoom()));
  }
}
