package org.apache.pinot.geo.index.harness;

import java.util.ArrayList;
import java.util.List;

/** Seeded rows in a world. It remembers them, so that queries can aim exactly at one. */
public final class Population {
  /** What the indexed column holds. */
  public enum Contents {
    POINTS,
    SHAPES,
    MIXED
  }

  private final World world;
  private final Dice dice;
  private final Contents contents;
  private final Figure depot;
  private final List<Row> rows = new ArrayList<>();
  private double blankShare;
  private int couriers = Integer.MAX_VALUE;

  public Population(World world, Contents contents) {
    this.world = world;
    this.contents = contents;
    dice = world.dice();
    depot = world.point();
  }

  /** One city, with no nulls. */
  public static Population city(long seed, Space space, Contents contents) {
    return new Population(new World(new Dice(seed), space, World.Terrain.CITY), contents);
  }

  /** Makes this share of later rows null or empty. */
  public Population withBlanks(double share) {
    blankShare = share;
    return this;
  }

  /** Spreads later rows over this many primary keys. */
  public Population withCouriers(int count) {
    couriers = count;
    return this;
  }

  public World world() {
    return world;
  }

  /** Whether every row has an H3 cell or is blank. */
  public boolean hasCells() {
    return contents == Contents.POINTS && world.isWithinDegrees();
  }

  Contents contents() {
    return contents;
  }

  /** A point that lies exactly at the end of some rows' reach. */
  Figure depot() {
    return depot;
  }

  public List<Row> next(int count) {
    int first = rows.size();
    for (int id = first; id < first + count; id++) {
      Figure loc = figure();
      // Some rows come late, but no two share a time.
      int minute = dice.oneIn(10) ? 2 * (id - 5) + 1 : 2 * id;
      rows.add(new Row(id, loc, reach(loc), dice.below(couriers), minute, dice.oneIn(12)));
    }
    return List.copyOf(rows.subList(first, rows.size()));
  }

  Row anyRow() {
    return rows.isEmpty() ? new Row(0, depot) : dice.among(rows);
  }

  /** The figure of some row, or another point if that row is blank. */
  Figure anyFigure() {
    Figure loc = anyRow().loc();
    return loc == null || loc.geometry().isEmpty() ? world.point() : loc;
  }

  private Figure figure() {
    if (dice.between(0, 1) < blankShare) {
      Figure empty =
          contents == Contents.POINTS ? world.space().read("POINT EMPTY") : world.emptyShape();
      return dice.oneIn(3) ? empty : null;
    }
    boolean point = contents == Contents.POINTS || (contents == Contents.MIXED && dice.oneIn(2));
    return point ? world.storedPoint() : world.storedShape();
  }

  private double reach(Figure loc) {
    Double exact = loc != null && dice.oneIn(50) ? BruteForce.distance(loc, depot) : null;
    return exact != null && Double.isFinite(exact) && exact < 4 * world.length()
        ? exact
        : world.length() * dice.pick(0.1, 0.1, 0.1, 0.0, -0.1);
  }
}
