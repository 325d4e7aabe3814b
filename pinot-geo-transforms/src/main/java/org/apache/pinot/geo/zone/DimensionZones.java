package org.apache.pinot.geo.zone;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.pinot.core.data.manager.offline.DimensionTableDataManager;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.segment.local.data.manager.SegmentDataManager;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.apache.pinot.spi.utils.builder.TableNameBuilder;
import org.jspecify.annotations.Nullable;

/** The latest version of one dimension table. Pinot gives no notice of a change, so it looks. */
final class DimensionZones {
  private static final Map<DimensionTableDataManager, DimensionZones> LOADED =
      new ConcurrentHashMap<>();

  private final DimensionTableDataManager manager;

  /** By identity, since a reload can add a column and leave a segment's name and CRC alone. */
  private final Set<IndexSegment> readFrom = Collections.newSetFromMap(new WeakHashMap<>());

  private int segmentsRead;
  private @Nullable ZoneTable table;

  private DimensionZones(DimensionTableDataManager manager) {
    this.manager = manager;
  }

  /** Null if this server has no such dimension table. */
  static @Nullable ZoneTable current(String name) {
    DimensionTableDataManager manager =
        DimensionTableDataManager.getInstanceByTableName(
            TableNameBuilder.OFFLINE.tableNameWithType(name));
    return manager == null ? null : LOADED.computeIfAbsent(manager, DimensionZones::new).current();
  }

  static void forgetDropped() {
    LOADED.keySet().removeIf(DimensionTableDataManager::isShutDown);
  }

  private synchronized ZoneTable current() {
    while (true) {
      List<SegmentDataManager> held = manager.acquireAllSegments();
      try {
        // Pinot leaves out a segment that is being replaced at this moment.
        if (held.size() == manager.getNumSegments() || manager.isShutDown()) {
          return versionOf(held.stream().map(SegmentDataManager::getSegment).toList());
        }
      } finally {
        held.forEach(manager::releaseSegment);
      }
      QueryThreadContext.checkTerminationAndSampleUsage("zones");
    }
  }

  private ZoneTable versionOf(List<IndexSegment> segments) {
    if (segments.isEmpty() || manager.isShutDown()) {
      table = null;
      throw new GeoException(
          "the dimension table " + manager.getTableName() + " has no segment on this server");
    }
    if (table == null || segments.size() != segmentsRead || !readFrom.containsAll(segments)) {
      table = DimensionRows.read(manager.getTableName(), manager.getPrimaryKeyColumns(), segments);
      readFrom.clear();
      readFrom.addAll(segments);
      segmentsRead = segments.size();
    }
    return table;
  }
}
