package org.apache.pinot.geo.plane;

import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.geometry.Members;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Set operations. JTS's overlay takes no mixed collection, so those go a dimension at a time. */
public final class Overlay {
  private Overlay() {}

  public static Geometry union(Geometry geometry) {
    return geometry.isEmpty() ? geometry : OverlayNGRobust.union(geometry);
  }

  public static Geometry union(Geometry a, Geometry b) {
    return isPlain(a, b) ? OverlayNGRobust.overlay(a, b, OverlayNG.UNION) : unionOf(List.of(a, b));
  }

  public static Geometry intersection(Geometry a, Geometry b) {
    if (isPlain(a, b)) {
      return OverlayNGRobust.overlay(a, b, OverlayNG.INTERSECTION);
    }
    List<Geometry> pieces = new ArrayList<>();
    List<Geometry> others = layers(b);
    for (Geometry layer : layers(a)) {
      others.forEach(other -> pieces.add(intersection(layer, other)));
    }
    return unionOf(pieces);
  }

  public static Geometry difference(Geometry a, Geometry b) {
    if (isPlain(a, b)) {
      return OverlayNGRobust.overlay(a, b, OverlayNG.DIFFERENCE);
    }
    List<Geometry> pieces = layers(a);
    for (Geometry other : layers(b)) {
      pieces.replaceAll(piece -> difference(piece, other));
    }
    return unionOf(pieces);
  }

  public static Geometry symDifference(Geometry a, Geometry b) {
    return isPlain(a, b)
        ? OverlayNGRobust.overlay(a, b, OverlayNG.SYMDIFFERENCE)
        : unionOf(List.of(difference(a, b), difference(b, a)));
  }

  public static Geometry unionOf(List<? extends Geometry> pieces) {
    return union(Members.collection(pieces));
  }

  private static boolean isPlain(Geometry a, Geometry b) {
    return !Members.isMixed(a) && !Members.isMixed(b);
  }

  private static List<Geometry> layers(Geometry geometry) {
    List<Geometry> layers = new ArrayList<>();
    for (int dimension = 0; dimension <= 2; dimension++) {
      Geometry layer = Members.ofDimension(geometry, dimension);
      if (!layer.isEmpty()) {
        layers.add(union(layer));
      }
    }
    return layers;
  }
}
