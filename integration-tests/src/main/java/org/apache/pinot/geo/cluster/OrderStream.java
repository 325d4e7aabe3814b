package org.apache.pinot.geo.cluster;

import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.apache.pinot.spi.utils.JsonUtils;

/** Made-up orders at a steady rate in twenty cities, of which the largest has about a fifth. */
final class OrderStream {
  static final String TOPIC = "orders";
  private static final int CITIES = 20;
  private static final double SPREAD_DEGREES = 0.1;

  /** A place, as likely to be a customer's as an order's. */
  record Place(double lng, double lat) {
    static Place random(RandomGenerator random) {
      int city = (int) (CITIES * Math.pow(random.nextDouble(), 2));
      Random centre = new Random(new SplittableRandom(city).nextLong());
      return new Place(
          centre.nextDouble(-122, -74) + random.nextGaussian(0, SPREAD_DEGREES),
          centre.nextDouble(30, 47) + random.nextGaussian(0, SPREAD_DEGREES));
    }

    String sql() {
      return String.format(Locale.ROOT, "ST_Point(%.6f, %.6f, 1)", lng, lat);
    }
  }

  private final Kafka kafka;
  private final int rate;
  private final long startMillis;
  private final RandomGenerator random = new SplittableRandom(1);
  private volatile long sent;

  OrderStream(Kafka kafka, int rate, long startMillis) {
    this.kafka = kafka;
    this.rate = rate;
    this.startMillis = startMillis;
  }

  /** Sends every order that is due by now. One thread at a time may call it. */
  void catchUp() {
    long due = (System.currentTimeMillis() - startMillis) * rate / 1000;
    for (long id = sent; id < due; id++) {
      Place place = Place.random(random);
      String json =
          JsonUtils.newObjectNode()
              .put("orderId", id)
              .put("lat", place.lat())
              .put("lng", place.lng())
              .put("total", random.nextInt(500, 6500) / 100.0)
              .put("ts", startMillis + id * 1000 / rate)
              .toString();
      kafka.send(TOPIC, Long.toString(id), json);
    }
    sent = due;
  }

  long sent() {
    return sent;
  }
}
