package org.apache.pinot.geo.cli.serve;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the page is told at its start. {@code geo} is the geography column of every table. */
public record MapSettings(
    List<String> tables,
    List<String> zones,
    String geo,
    @Nullable String tiles,
    String attribution) {}
