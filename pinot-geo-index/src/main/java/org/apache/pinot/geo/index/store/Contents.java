package org.apache.pinot.geo.index.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a group of rows before looking at them. None is null or empty, and the
 * coordinates of a geography are in range.
 *
 * @param cellMaps the rows' H3 cells, coarsest resolution first
 */
public record Contents(boolean geography, boolean points, int size, List<CellMap> cellMaps) {
  public @Nullable CellMap cellMap(int resolution) {
    for (CellMap map : cellMaps) {
      if (map.resolution() == resolution) {
        return map;
      }
    }
    return null;
  }
}
