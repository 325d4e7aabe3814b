package org.apache.pinot.geo.plane;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.geometry.Members;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * JTS's buffer. Version 1.20 can leave a false hole in a closed line that is buffered by more than
 * its width, so such a line is cut in two. With round caps and joins that changes nothing else.
 */
public final class PlanarBuffer {
  /** JTS takes time in the square of a buffer's separate parts, and a union does not. */
  private static final int MEMBERS_AT_ONCE = 500;

  private PlanarBuffer() {}

  public static Geometry of(Geometry geometry, double distance, BufferParameters style) {
    List<Geometry> members = Members.of(geometry, Geometry.class);
    if (members.size() > MEMBERS_AT_ONCE && distance > 0 && !style.isSingleSided()) {
      return OverlayNGRobust.union(
          members.stream()
              .filter(member -> !(member instanceof GeometryCollection))
              .map(member -> of(member, distance, style))
              .toList());
    }
    boolean cut =
        isRound(style)
            && Members.of(geometry, LineString.class).stream().anyMatch(LineString::isClosed);
    return BufferOp.bufferOp(cut ? opened(geometry) : geometry, distance, style);
  }

  public static boolean isRound(BufferParameters style) {
    return !style.isSingleSided()
        && style.getEndCapStyle() == BufferParameters.CAP_ROUND
        && style.getJoinStyle() == BufferParameters.JOIN_ROUND;
  }

  private static Geometry opened(Geometry geometry) {
    List<Geometry> members = new ArrayList<>();
    for (Geometry member : Members.of(geometry, Geometry.class)) {
      if (member instanceof LineString line && line.isClosed() && line.getLength() > 0) {
        Coordinate[] ring = CoordinateArrays.removeRepeatedPoints(line.getCoordinates());
        members.add(FACTORY.createLineString(Arrays.copyOfRange(ring, 0, 2)));
        members.add(FACTORY.createLineString(Arrays.copyOfRange(ring, 1, ring.length)));
      } else if (!(member instanceof GeometryCollection)) {
        members.add(member);
      }
    }
    return Members.collection(members);
  }
}
