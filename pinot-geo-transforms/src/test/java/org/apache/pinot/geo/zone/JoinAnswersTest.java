package org.apache.pinot.geo.zone;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.pinot.geo.function.CellJoins;
import org.apache.pinot.geo.function.Distances;
import org.apache.pinot.geo.function.Relations;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.testing.SharedFiles;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** PostGIS's answers to joins of real data, by broadcast through SQL and by H3 keys. */
class JoinAnswersTest extends ZoneFixture {
  private static final Map<String, List<Map<String, Object>>> FILES = new HashMap<>();

  private record Join(JsonNode answer) {
    boolean onSphere() {
      return answer.get("parameters").has("radius_m");
    }

    double meters() {
      return answer.get("parameters").path("radius_m").asDouble();
    }

    String relation() {
      return answer.get("parameters").get("predicate").asText().replace("ST_", "");
    }

    /** Side 0 is the left. */
    String table(int side) {
      return answer
          .get("data")
          .get(side)
          .asText()
          .replace(".csv.gz", onSphere() ? "_geography" : "");
    }

    List<Map<String, Object>> rows(int side) throws IOException {
      if (!FILES.containsKey(table(side))) {
        FILES.put(
            table(side),
            SharedFiles.data(answer.get("data").get(side).asText()).stream()
                .map(this::row)
                .toList());
      }
      return FILES.get(table(side));
    }

    private Map<String, Object> row(Map<String, String> fields) {
      byte[] shape =
          fields.containsKey("wkt")
              ? geometry(fields.get("wkt"))
              : GeometryBytes.point(
                  Double.parseDouble(fields.get("lon")),
                  Double.parseDouble(fields.get("lat")),
                  onSphere());
      return Map.of("id", Integer.valueOf(fields.get("id")), "geo", shape);
    }

    /** For each left id with a match: the count, and the sum of the right ids. */
    Map<Long, List<Long>> groups() {
      Map<Long, List<Long>> groups = new TreeMap<>();
      answer
          .get("groups")
          .forEach(
              each ->
                  groups.put(
                      each.get(0).asLong(), List.of(each.get(1).asLong(), each.get(2).asLong())));
      return groups;
    }
  }

  private static List<Join> joins() throws IOException {
    List<Join> joins =
        SharedFiles.answers("queries.jsonl").stream()
            .filter(each -> each.get("kind").asText().equals("join"))
            .map(Join::new)
            .toList();
    assertFalse(joins.isEmpty());
    return joins;
  }

  @AfterAll
  static void forget() {
    FILES.clear();
  }

  @Test
  void byBroadcast() throws IOException {
    Set<String> loaded = new HashSet<>();
    for (Join join : joins()) {
      for (int side = 0; side < 2; side++) {
        if (loaded.add(join.table(side) + side)) {
          table(join.table(side) + side, side == 0, "geo BYTES").addSegment(join.rows(side));
        }
      }
      String sql =
          "SELECT geoLookupAllLong('%s0', 'id', 'geo', geo, %s), COUNT(*), SUM(id) FROM %s1 GROUP BY 1 LIMIT 100000"
              .formatted(
                  join.table(0),
                  join.onSphere() ? join.meters() : "'" + join.relation() + "'",
                  join.table(1));
      Map<Long, List<Long>> groups = new TreeMap<>();
      pinot
          .query(sql)
          .rows()
          .forEach(
              row ->
                  groups.put((Long) row[0], List.of((Long) row[1], ((Double) row[2]).longValue())));
      assertEquals(join.groups(), groups, sql);
    }
  }

  private record Keyed(long id, Shape shape, long[] keys) {}

  private static List<Keyed> keyed(Join join, int side, int resolution) throws IOException {
    List<Keyed> keyed = new ArrayList<>();
    for (Map<String, Object> row : join.rows(side)) {
      Shape shape = Shape.of((byte[]) row.get("geo"));
      long[] keys =
          side == 1 && shape.isPoint()
              ? new long[] {CellJoins.key(shape, resolution)}
              : CellJoins.keys(shape, resolution, side == 0 ? join.meters() : 0);
      keyed.add(new Keyed((int) row.get("id"), side == 0 ? shape.asConstant() : shape, keys));
    }
    return keyed;
  }

  @Test
  void byCells() throws IOException {
    for (Join join : joins()) {
      int resolution = join.table(0).startsWith("nyc") ? 8 : join.onSphere() ? 7 : 2;
      Map<Long, List<Keyed>> rightByCell = new HashMap<>();
      for (Keyed right : keyed(join, 1, resolution)) {
        for (long key : right.keys()) {
          rightByCell.computeIfAbsent(CellJoins.cell(key), unused -> new ArrayList<>()).add(right);
        }
      }
      Map<Long, List<Long>> groups = new TreeMap<>();
      for (Keyed left : keyed(join, 0, resolution)) {
        for (long key : left.keys()) {
          for (Keyed right : rightByCell.getOrDefault(CellJoins.cell(key), List.of())) {
            if (matches(join, left, right, key)) {
              groups.merge(
                  left.id(),
                  List.of(1L, right.id()),
                  (a, b) -> List.of(a.get(0) + 1, a.get(1) + b.get(1)));
            }
          }
        }
      }
      assertEquals(join.groups(), groups, join.answer().get("id").asText());
    }
  }

  private static boolean matches(Join join, Keyed left, Keyed right, long key) {
    if (right.shape().isPoint() && CellJoins.isInside(key)) {
      return true;
    }
    return CellJoins.cell(key).equals(CellJoins.firstCell(left.keys(), right.keys()))
        && switch (join.relation()) {
          case "Contains" -> Relations.contains(left.shape(), right.shape()) == 1;
          case "Covers" -> Relations.covers(left.shape(), right.shape());
          case "Intersects" -> Relations.intersects(left.shape(), right.shape());
          default -> Distances.within(left.shape(), right.shape(), join.meters());
        };
  }
}
