package org.apache.pinot.geo.index.segment;

import java.beans.ConstructorProperties;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pinot.segment.spi.index.ColumnConfigDeserializer;
import org.apache.pinot.segment.spi.index.IndexConfigDeserializer;
import org.apache.pinot.segment.spi.index.creator.H3IndexConfig;
import org.apache.pinot.segment.spi.index.reader.H3IndexResolution;
import org.apache.pinot.spi.config.table.FieldConfig;
import org.apache.pinot.spi.config.table.IndexConfig;
import org.jspecify.annotations.Nullable;

/** The {@code h3} entry of a table config, as users write it. */
public final class IndexDeclaration extends IndexConfig {
  private static final List<Integer> DEFAULT_RESOLUTIONS = List.of(5, 9);

  /**
   * Stock reads any bare number as a bit mask. One this large cannot be a slip for a resolution.
   */
  private static final int MIN_MASK = 32;

  private final transient @Nullable Object resolutions;

  /** Not Jackson's annotations, which Pinot's distribution relocates. */
  @ConstructorProperties({"disabled", "resolution", "resolutions"})
  public IndexDeclaration(
      @Nullable Boolean disabled, @Nullable Object resolution, @Nullable Object resolutions) {
    super(Boolean.TRUE.equals(disabled));
    this.resolutions = resolution == null ? resolutions : resolution;
  }

  static ColumnConfigDeserializer<H3IndexConfig> deserializer() {
    ColumnConfigDeserializer<IndexDeclaration> declared =
        IndexConfigDeserializer.fromIndexes("h3", IndexDeclaration.class)
            .withExclusiveAlternative(
                IndexConfigDeserializer.fromIndexTypes(
                    FieldConfig.IndexType.H3, (table, field) -> fromProperties(field)));
    return (table, schema) -> {
      Map<String, H3IndexConfig> configs = new HashMap<>();
      declared
          .deserialize(table, schema)
          .forEach((column, declaration) -> configs.put(column, declaration.toConfig(column)));
      return configs;
    };
  }

  private static IndexDeclaration fromProperties(FieldConfig field) {
    Map<String, String> properties =
        field.getProperties() == null ? Map.of() : field.getProperties();
    return new IndexDeclaration(false, properties.get("resolution"), properties.get("resolutions"));
  }

  /** Throws if the declaration that a config was made from cannot work. */
  static void validate(H3IndexConfig config) {
    if (config instanceof Refused refused) {
      throw new IllegalStateException(refused.reason);
    }
  }

  /**
   * Carries the reason to validation, as Pinot hides the message of what a deserializer throws. A
   * server that meets one, in a table that plain Pinot accepted, builds the default.
   */
  private static final class Refused extends H3IndexConfig {
    private final String reason;

    Refused(String reason) {
      super(new H3IndexResolution(DEFAULT_RESOLUTIONS));
      this.reason = reason;
    }
  }

  private H3IndexConfig toConfig(String column) {
    if (isDisabled()) {
      return H3IndexConfig.DISABLED;
    }
    if (resolutions instanceof Integer mask && mask >= MIN_MASK && mask <= Short.MAX_VALUE) {
      return new H3IndexConfig(new H3IndexResolution(mask.shortValue()));
    }
    List<Integer> listed = new ArrayList<>();
    for (Object item : items()) {
      String text = String.valueOf(item).strip();
      if (!text.matches("0?\\d|1[0-5]")) {
        return new Refused(
            "Column %s: the h3 resolution '%s' is not a whole number from 0 to 15"
                .formatted(column, text));
      }
      listed.add(Integer.parseInt(text));
    }
    return new H3IndexConfig(
        new H3IndexResolution(listed.isEmpty() ? DEFAULT_RESOLUTIONS : listed));
  }

  private List<?> items() {
    if (resolutions == null) {
      return List.of();
    }
    return resolutions instanceof List<?> list ? list : List.of(resolutions.toString().split(","));
  }
}
