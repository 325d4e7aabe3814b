package org.apache.pinot.geo.index.search;

import org.apache.pinot.geo.function.generated.SqlGeoToH3;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.CellMap;
import org.apache.pinot.geo.index.store.Tree;

/** geoToH3, from the inverted map of its resolution. */
public record CellLabeller(int resolution) implements Labeller {
  @Override
  public long label(byte[] value) {
    Long cell = SqlGeoToH3.run(Shape.of(value), resolution);
    return cell == null ? NONE : cell;
  }

  @Override
  public void label(Tree tree, RunSink sink) {
    CellMap map = tree.contents().cellMap(resolution);
    if (map == null) {
      sink.accept(0, tree.rows().size(), UNSURE);
      return;
    }
    for (int index = 0; index < map.size(); index++) {
      int first = map.firstRun(index);
      int end = map.firstRun(index + 1);
      if (sink.wants(map.runStart(first), map.runEnd(end - 1))) {
        long label = map.cell(index) == CellMap.NO_CELL ? UNSURE : map.cell(index);
        for (int run = first; run < end; run++) {
          sink.accept(map.runStart(run), map.runEnd(run), label);
        }
      }
    }
  }

  @Override
  public boolean helpsWith(Block block) {
    return block.cellMaps().stream().anyMatch(map -> map.resolution() == resolution);
  }

  @Override
  public int expectedLabels(Block block) {
    return block.cellMaps().stream()
        .filter(map -> map.resolution() == resolution)
        .mapToInt(CellMap::size)
        .sum();
  }

  @Override
  public int advantage() {
    return 128;
  }
}
