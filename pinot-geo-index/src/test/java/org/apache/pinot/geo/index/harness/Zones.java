package org.apache.pinot.geo.index.harness;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Polygonal;

/** A dimension table of overlapping zones, and {@code geoLookup} on it by the nested loop. */
public final class Zones {
  private static final String CONFIG =
      """
      {"tableName": "zones", "tableType": "OFFLINE", "isDimTable": true, "tenants": {},
       "metadata": {}, "segmentsConfig": {"replication": "1"}, "tableIndexConfig": {}}
      """;
  private static final String SCHEMA =
      """
      {"schemaName": "zones", "primaryKeyColumns": ["id"], "dimensionFieldSpecs": [
        {"name": "id", "dataType": "INT"}, {"name": "name", "dataType": "STRING"},
        {"name": "geo", "dataType": "BYTES"}]}
      """;
  private static final int ZONES = 12;

  /** Fewer than the zones, so that some zones share one. */
  private static final int NAMES = 8;

  private Zones() {}

  public static Condition named(Term<String> zone, Dice dice) {
    String one = "z" + dice.below(NAMES + 1);
    String two = "z" + dice.below(NAMES);
    return dice.pick(
        zone.is("%s = '" + one + "'", one::equals),
        zone.is("%s <> '" + one + "'", name -> !name.equals(one)),
        zone.is("%s IN ('" + one + "', '" + two + "')", List.of(one, two)::contains));
  }

  /** Adds the table, and returns the lookup of a row's zone. */
  public static Term<String> add(Tables tables, World world) {
    List<Figure> zones =
        Stream.generate(world::shape)
            .filter(shape -> shape.geometry() instanceof Polygonal)
            .limit(ZONES)
            .toList();
    tables
        .pinot()
        .createTable(CONFIG, SCHEMA)
        .addSegment(
            IntStream.range(0, ZONES)
                .mapToObj(
                    id ->
                        Map.<String, Object>of(
                            "id", id, "name", name(id), "geo", zones.get(id).bytes()))
                .toList());
    Map<Integer, Optional<String>> known = new HashMap<>();
    return new Term<>(
        "geoLookup('zones', 'name', 'geo', loc)",
        row -> known.computeIfAbsent(row.id(), id -> lookUp(zones, row.loc())).orElse(null));
  }

  private static Optional<String> lookUp(List<Figure> zones, Figure probe) {
    return IntStream.range(0, ZONES)
        .filter(id -> probe != null && BruteForce.covers(zones.get(id), probe))
        .mapToObj(Zones::name)
        .findFirst();
  }

  private static String name(int zone) {
    return "z" + zone % NAMES;
  }
}
