package org.apache.pinot.geo.index.status;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.apache.pinot.core.operator.ColumnContext;
import org.apache.pinot.core.operator.transform.function.IdentifierTransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunction;
import org.apache.pinot.geo.index.segment.GeoIndexReader;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.SpatialIndex;

/** {@code pinotGeoIndexState(column)}: what our index of the column holds in a row's segment. */
public final class IndexState extends SegmentFact {
  /** No index, stock's alone, or one that is damaged. */
  public static final String NONE = "none";

  /** Valid points and nothing else, which plain Pinot can index too. */
  public static final String POINTS = "points";

  /** Some shapes, nulls or irregular values. */
  public static final String MIXED = "mixed";

  @Override
  public String getName() {
    return "pinotGeoIndexState";
  }

  @Override
  String find(List<TransformFunction> arguments, Map<String, ColumnContext> columns) {
    if (arguments.size() != 1 || !(arguments.get(0) instanceof IdentifierTransformFunction name)) {
      throw new IllegalArgumentException("pinotGeoIndexState takes one column");
    }
    ColumnContext column = requireNonNull(columns.get(name.getColumnName()));
    SpatialIndex index = GeoIndexReader.of(requireNonNull(column.getDataSource()));
    if (index == null) {
      return NONE;
    }
    return index.blocks().stream().allMatch(IndexState::holdsOnlyPoints) ? POINTS : MIXED;
  }

  private static boolean holdsOnlyPoints(Block block) {
    return block.nulls().size() == 0
        && block.irregular().size() == 0
        && block.trees().stream().allMatch(tree -> tree.contents().points());
  }
}
