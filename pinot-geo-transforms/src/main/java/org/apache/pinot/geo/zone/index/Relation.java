package org.apache.pinot.geo.zone.index;

import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.function.Relations;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.SetupFault;

/** How a zone must meet a probe: the SQL predicate of the same name, on (zone, probe). */
public enum Relation {
  INTERSECTS,
  COVERS,
  COVEREDBY,
  CONTAINS;

  public static Relation named(String name) {
    for (Relation relation : values()) {
      if (relation.name().equalsIgnoreCase(name)) {
        return relation;
      }
    }
    throw SetupFault.of(
        Excerpt.of(name) + " is neither a number nor intersects, covers, coveredBy or contains");
  }

  boolean holds(Shape zone, Shape probe) {
    if (this == CONTAINS && zone.isGeography()) {
      throw SetupFault.of("'contains' takes edges as straight; for geography use 'covers'");
    }
    return switch (this) {
      case INTERSECTS -> Relations.intersects(zone, probe);
      case COVERS -> Relations.covers(zone, probe);
      case COVEREDBY -> Relations.coveredBy(zone, probe);
      case CONTAINS -> Relations.contains(zone, probe) == 1;
    };
  }
}
