package org.apache.pinot.geo.cli.check;

import static java.util.stream.Collectors.toUnmodifiableSet;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.geo.sql.SqlFunction;

/** What a table's config and schema ask of the plugin. */
record DeclaredTable(JsonNode config, JsonNode schema) {
  private static final Pattern CALL = Pattern.compile("(\\w+)\\s*\\(");
  private static final Set<String> OUR_FUNCTIONS =
      SqlFunction.all().stream()
          .filter(function -> !function.servesOnlyScans())
          .map(function -> FunctionRegistry.canonicalize(function.sqlName()))
          .collect(toUnmodifiableSet());

  /** With its type, as in {@code trips_OFFLINE}. */
  String name() {
    return config.path("tableName").asText();
  }

  List<String> indexedColumns() {
    return indexedFields().stream().map(field -> field.path("name").asText()).toList();
  }

  /** What plain Pinot could not read or run, each with its remedy. */
  List<String> obstaclesToRemoval() {
    List<String> found = new ArrayList<>();
    findCalls(config, "table config", found);
    findCalls(schema, "schema", found);
    for (JsonNode field : indexedFields()) {
      if (!stockReadsResolution(field)) {
        found.add(
            "declare the index of column %s as \"indexes\": {\"h3\": {\"resolution\": [5, 9]}}"
                .formatted(field.path("name").asText()));
      }
    }
    return found;
  }

  private List<JsonNode> indexedFields() {
    return config.path("fieldConfigList").valueStream().filter(DeclaredTable::isIndexed).toList();
  }

  private static boolean isIndexed(JsonNode field) {
    JsonNode h3 = field.at("/indexes/h3");
    return h3.isObject()
        ? !h3.path("disabled").asBoolean()
        : field.path("indexTypes").valueStream().anyMatch(type -> type.asText().equals("H3"));
  }

  private static boolean stockReadsResolution(JsonNode field) {
    if (!field.at("/indexes/h3").isObject()) {
      return field.at("/properties/resolutions").asText().matches("\\d+(,\\d+)*");
    }
    JsonNode resolution = field.at("/indexes/h3/resolution");
    return resolution.isArray() ? !resolution.isEmpty() : resolution.isInt();
  }

  /** Looks at every text, since transforms, filters, enrichers and overrides all hold SQL. */
  private static void findCalls(JsonNode node, String where, List<String> found) {
    if (node.isTextual()) {
      boolean ours =
          CALL.matcher(node.asText().replaceAll("'[^']*'", "''"))
              .results()
              .anyMatch(
                  call -> OUR_FUNCTIONS.contains(FunctionRegistry.canonicalize(call.group(1))));
      if (ours) {
        found.add("replace " + node.asText() + " in the " + where);
      }
    }
    node.forEach(child -> findCalls(child, where, found));
  }
}
