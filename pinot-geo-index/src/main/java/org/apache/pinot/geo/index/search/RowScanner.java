package org.apache.pinot.geo.index.search;

import java.util.List;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.region.Region;
import org.apache.pinot.geo.index.region.RowTest;
import org.apache.pinot.geo.index.store.Contents;
import org.apache.pinot.geo.index.store.Node;
import org.apache.pinot.geo.index.store.RowBuffer;
import org.roaringbitmap.IntIterator;
import org.roaringbitmap.RoaringBitmapWriter;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/** Tests stored geometries one by one, for a scan and for the index's doubtful rows alike. */
public final class RowScanner {
  private static final Contents PLANAR_POINTS = new Contents(false, true, 1, List.of());
  private static final Contents GEOGRAPHY_POINTS = new Contents(true, true, 1, List.of());

  private final RowTest test;
  private final StoredRows rows;
  private final Region planar;
  private final Region geography;
  private final Node point = new Node();

  public RowScanner(RowTest test, StoredRows rows) {
    this.test = test;
    this.rows = rows;
    planar = test.region(PLANAR_POINTS);
    geography = test.region(GEOGRAPHY_POINTS);
  }

  public boolean matches(int row) {
    byte[] value = rows.get(row);
    Side side = GeometryBytes.isPoint(value) ? shortcut(value) : Side.UNSURE;
    return side == Side.UNSURE ? test.matches(value) : side == Side.INSIDE;
  }

  private Side shortcut(byte[] value) {
    double x = GeometryBytes.x(value);
    double y = GeometryBytes.y(value);
    boolean spherical = GeometryBytes.isGeography(value);
    if (!RowBuffer.isRegular(x, y, spherical)) {
      return Side.UNSURE;
    }
    point.box.set(x, y, x, y);
    return (spherical ? geography : planar).shortcut(point);
  }

  /** Those of some ascending rows that match and are below {@code rowCount}. */
  public MutableRoaringBitmap filter(IntIterator candidates, int rowCount) {
    RoaringBitmapWriter<MutableRoaringBitmap> matching =
        RoaringBitmapWriter.bufferWriter().runCompress(false).get();
    while (candidates.hasNext()) {
      int row = candidates.next();
      if (row < rowCount && matches(row)) {
        matching.add(row);
      }
    }
    return matching.get();
  }
}
