package org.apache.pinot.geo.cases;

import static org.apache.pinot.geo.cases.TestPinot.NULLS_ON;
import static org.apache.pinot.geo.cases.TestPinot.PINOT;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.pinot.common.utils.DataSchema.ColumnDataType;
import org.apache.pinot.geo.embedded.QueryResult;
import org.apache.pinot.spi.data.FieldSpec;

/** A table whose row i holds the arguments of call i. One more row holds only nulls. */
final class CallTable {
  /** Pinot loses a null group key when a lone server returns the final result. */
  private static final String OPTIONS = NULLS_ON + "SET serverReturnFinalResult = false; ";

  private final String name;

  CallTable(String name, List<Call> calls) {
    this.name = name;
    Map<String, FieldSpec> columns = new TreeMap<>();
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Call call : calls) {
      Map<String, Object> row = new HashMap<>(Map.of("id", rows.size()));
      for (int i = 0; i < call.arguments().size(); i++) {
        if (call.arguments().get(i) != null) {
          ColumnDataType type = call.type(i);
          columns.put(
              call.column(i), TestPinot.column(call.column(i), type.toDataType(), !type.isArray()));
          row.put(call.column(i), Call.asRead(call.arguments().get(i)));
        }
      }
      rows.add(row);
    }
    rows.add(Map.of("id", rows.size()));
    TestPinot.table(name, List.copyOf(columns.values()), Map.of()).addSegment(rows);
  }

  /** Runs a query on one row, with null handling on. {@code rest} follows the filter. */
  QueryResult query(int id, String select, String rest) {
    return PINOT.query(
        "%sSELECT %s FROM %s WHERE id = %d %s".formatted(OPTIONS, select, name, id, rest));
  }

  Object select(int id, String expression) {
    return query(id, expression, "").value();
  }
}
