package org.apache.pinot.geo.index.query;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.common.request.context.predicate.Predicate;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.index.region.RowTests;
import org.apache.pinot.geo.index.search.ZoneLabeller;
import org.apache.pinot.geo.zone.Zones;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.jspecify.annotations.Nullable;

/** A call of geoLookup, or a typed variant, on constants and a column. */
record ZoneLookup(String column, Zones zones, DataType type) {
  private static final Map<String, DataType> TYPES =
      Map.of(
          "geolookup", DataType.STRING,
          "geolookuplong", DataType.LONG,
          "geolookupdouble", DataType.DOUBLE);

  /** Null for any other expression, and for one whose error the function itself should report. */
  static @Nullable ZoneLookup of(ExpressionContext call) {
    DataType type = TYPES.get(Expressions.functionName(call));
    List<ExpressionContext> arguments = Expressions.arguments(call);
    if (type == null || arguments.size() != 4 || arguments.get(3).getIdentifier() == null) {
      return null;
    }
    List<ExpressionContext> literals = arguments.subList(0, 3);
    if (literals.stream()
        .anyMatch(each -> each.getLiteral() == null || each.getLiteral().isNull())) {
      return null;
    }
    List<String> names = literals.stream().map(each -> each.getLiteral().getStringValue()).toList();
    try {
      Zones zones = Zones.of(names.get(0), names.get(1), names.get(2));
      return new ZoneLookup(arguments.get(3).getIdentifier(), zones, type);
    } catch (GeoException e) {
      return null;
    }
  }

  private @Nullable Object value(int zone) {
    return switch (type) {
      case LONG -> zones.column().asLong(zone);
      case DOUBLE -> zones.column().asDouble(zone);
      default -> zones.column().text(zone);
    };
  }

  LabelKey asKey() {
    return new LabelKey(column, new ZoneLabeller(zones.index()), type, zone -> value((int) zone));
  }

  /** For =, !=, IN and NOT IN; null for any other predicate. */
  @Nullable ColumnTest asTest(Predicate predicate) {
    List<String> listed = Comparisons.values(predicate);
    if (listed == null) {
      return null;
    }
    try {
      Set<Object> values = listed.stream().map(type::convert).collect(Collectors.toSet());
      IntFunction<@Nullable Boolean> verdict =
          zone -> {
            Object value = value(zone);
            return value == null
                ? null
                : values.contains(value) != predicate.getType().isExclusive();
          };
      return new ColumnTest(column, RowTests.zones(zones.index(), verdict));
    } catch (IllegalArgumentException notOfTheType) {
      return null;
    }
  }
}
