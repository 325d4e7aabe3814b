package org.apache.pinot.geo.benchmark.data;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

/** How made-up points lie on the Earth, and where people would ask about them. */
public enum Spread {
  /** Gaussian around ten cities: half spread by 4 km, 40% by 12 km and the rest by 40 km. */
  CLUSTERED("clustered") {
    @Override
    Place draw(SplittableRandom random) {
      Place city = CITIES.get(random.nextInt(CITIES.size()));
      int tenth = random.nextInt(10);
      double spread = tenth < 5 ? 4_000 : tenth < 9 ? 12_000 : 40_000;
      return city.moved(random.nextGaussian() * spread, random.nextGaussian() * spread);
    }

    @Override
    Place origin(int index, SplittableRandom random) {
      return within(5_000, CITIES.get(index % CITIES.size()), random);
    }
  },

  /** Even over a square of 200 km. */
  UNIFORM("uniform") {
    @Override
    Place draw(SplittableRandom random) {
      return within(100_000, CITIES.get(1), random);
    }
  },

  /** Within some metres of 400 winding roads of 30 km, as GPS fixes are. */
  ROADS("along roads") {
    @Override
    Place draw(SplittableRandom random) {
      Coordinate[] road = ROAD_MAP.get(random.nextInt(ROAD_MAP.size()));
      int step = random.nextInt(road.length - 1);
      double along = random.nextDouble();
      return new Place(
              road[step].x + along * (road[step + 1].x - road[step].x),
              road[step].y + along * (road[step + 1].y - road[step].y))
          .moved(5 * random.nextGaussian(), 5 * random.nextGaussian());
    }
  },

  ONE_POINT("all one point") {
    @Override
    Place draw(SplittableRandom random) {
      return CITIES.get(0);
    }

    @Override
    Place origin(int index, SplittableRandom random) {
      return within(1_500, CITIES.get(0), random);
    }
  },

  /** Even over the whole sphere. Queries are 50 times as wide, or they would find nothing. */
  WORLD("world-wide") {
    @Override
    Place draw(SplittableRandom random) {
      double lat = Math.toDegrees(Math.asin(random.nextDouble(-1, 1)));
      return new Place(random.nextDouble(-180, 180), lat).moved(0, 0);
    }

    @Override
    Place origin(int index, SplittableRandom random) {
      return new Place(random.nextDouble(-160, 160), random.nextDouble(-65, 65)).moved(0, 0);
    }

    @Override
    public int scale() {
      return 50;
    }
  },

  /** Gaussian around the North Pole, spread by 40 km. A circle of 20 km often holds the pole. */
  POLAR("polar") {
    @Override
    Place draw(SplittableRandom random) {
      double meters = 40_000 * Math.hypot(random.nextGaussian(), random.nextGaussian());
      return new Place(random.nextDouble(-180, 180), 90).moved(0, -meters);
    }

    @Override
    Place origin(int index, SplittableRandom random) {
      return new Place(random.nextDouble(-120, 120), 90)
          .moved(0, -random.nextDouble(12_000, 30_000));
    }
  };

  private static final List<Place> CITIES =
      List.of(
          new Place(-73.98, 40.75),
          new Place(-0.12, 51.51),
          new Place(139.69, 35.69),
          new Place(-46.63, -23.55),
          new Place(77.21, 28.61),
          new Place(3.38, 6.52),
          new Place(151.21, -33.87),
          new Place(-122.42, 37.77),
          new Place(18.07, 59.33),
          new Place(103.82, 1.35));

  private static final List<Coordinate[]> ROAD_MAP = roadMap(new SplittableRandom(0));

  private final String label;

  Spread(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** How many times wider than usual a query's shapes are. */
  public int scale() {
    return 1;
  }

  abstract Place draw(SplittableRandom random);

  Place origin(int index, SplittableRandom random) {
    return draw(random);
  }

  private static Place within(double meters, Place centre, SplittableRandom random) {
    return centre.moved(random.nextDouble(-meters, meters), random.nextDouble(-meters, meters));
  }

  private static List<Coordinate[]> roadMap(SplittableRandom random) {
    return Stream.generate(
            () -> Outlines.road(within(100_000, CITIES.get(2), random), 200, 151, random))
        .limit(400)
        .map(road -> road.getCoordinates())
        .toList();
  }
}
