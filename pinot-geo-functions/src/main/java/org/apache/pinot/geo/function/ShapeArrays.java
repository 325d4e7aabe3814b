package org.apache.pinot.geo.function;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import org.apache.pinot.geo.format.Degrees;
import org.apache.pinot.geo.format.Ordinates;
import org.apache.pinot.geo.format.Srid;
import org.apache.pinot.geo.format.WktReader;
import org.apache.pinot.geo.format.WktWriter;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.Calls;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/**
 * Pinot's functions cannot take or give arrays of bytes, so an array of shapes is an array of text.
 * An element is WKT, which is geography after {@code SRID=4326;}, or a stored value in hexadecimal.
 */
final class ShapeArrays {
  private ShapeArrays() {}

  static String[] write(List<? extends Geometry> geometries, boolean geography) {
    return geometries.stream()
        .map(each -> WktWriter.writeExtended(each, geography, Ordinates.EXACT))
        .toArray(String[]::new);
  }

  /** Combines the shapes that are not null, keeping their kind; null if there is none. */
  static @Nullable Shape combine(
      String[] elements, boolean allowsGeography, Function<List<Geometry>, Geometry> combine) {
    List<Shape> shapes = new ArrayList<>();
    for (String element : elements) {
      Shape shape = Degrees.isMissing(element) ? null : read(element);
      if (shape != null) {
        shapes.add(shape);
        Calls.requireSameKind(shapes.get(0), shape);
        if (!allowsGeography) {
          Calls.requirePlanar(shape);
        }
      }
    }
    return shapes.isEmpty()
        ? null
        : Shape.of(
            combine.apply(shapes.stream().map(Shape::geometry).toList()),
            shapes.get(0).isGeography());
  }

  private static @Nullable Shape read(String element) {
    if (element.chars().allMatch(HexFormat::isHexDigit)) {
      return Shape.of(HexFormat.of().parseHex(element));
    }
    Geometry read = WktReader.read(element);
    return Shape.of(read, read.getSRID() == Srid.WGS84);
  }
}
