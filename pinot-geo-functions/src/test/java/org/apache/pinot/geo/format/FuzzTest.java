package org.apache.pinot.geo.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.StoredParts;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.WKBWriter;
import org.locationtech.jts.io.geojson.GeoJsonWriter;

/** Damaged input gives a value or our own error, and allocates in proportion to its size. */
class FuzzTest {
  private static final int CASES = 20_000;
  private static final long MOST_BYTES_A_CASE = 1 << 20;
  private static final int[] COUNTS = {-1, 0, 1, 2, 3, 7, 1 << 22, 1 << 28, Integer.MAX_VALUE};
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  @Test
  void storedBytes() {
    fuzz(geometry -> Shape.of(geometry, true).bytes(), FuzzTest::decode);
  }

  @Test
  void wkb() {
    fuzz(geometry -> new WKBWriter(2, 2, true).write(geometry), FuzzTest::store);
  }

  @Test
  void wkt() {
    fuzz(geometry -> ("SRID=4326;" + geometry).getBytes(ISO_8859_1), FuzzTest::storeText);
  }

  @Test
  void geoJson() {
    fuzz(geometry -> new GeoJsonWriter().write(geometry).getBytes(ISO_8859_1), FuzzTest::storeText);
  }

  private static void decode(byte[] bytes) {
    Shape shape = Shape.of(bytes);
    if (shape != null) {
      shape.isEmpty();
      if (!shape.isCollection()) {
        StoredParts parts = shape.parts();
        for (int vertex = 0; vertex < parts.start(parts.size()); vertex++) {
          parts.y(vertex);
        }
      }
      shape.geometry();
    }
  }

  private static void storeText(byte[] bytes) {
    store(new String(bytes, ISO_8859_1));
  }

  private static void store(Object value) {
    Geometry read = LocationReader.read(value);
    if (read != null) {
      Shape stored = Shape.of(read, false);
      try {
        assertArrayEquals(sortedXs(read), sortedXs(stored.geometry()));
      } catch (GeoException e) {
        throw new AssertionError("What was stored does not read back", e);
      }
      Geographies.of(read);
    }
  }

  private static double[] sortedXs(Geometry geometry) {
    return Arrays.stream(geometry.getCoordinates()).mapToDouble(at -> at.x).sorted().toArray();
  }

  private static void fuzz(Function<Geometry, byte[]> write, Consumer<byte[]> read) {
    List<byte[]> samples = ReadersTest.SAMPLES.stream().map(WktReader::read).map(write).toList();
    // Loading classes allocates too.
    samples.forEach(read);
    Random random = new Random(7);
    int refused = 0;
    for (int i = 0; i < CASES; i++) {
      byte[] bytes = samples.get(random.nextInt(samples.size()));
      for (int left = 1 + random.nextInt(3); left > 0 && bytes.length > 0; left--) {
        bytes = damage(bytes.clone(), samples.get(random.nextInt(samples.size())), random);
      }
      long before = THREADS.getCurrentThreadAllocatedBytes();
      try {
        read.accept(bytes);
      } catch (GeoException e) {
        refused++;
      } catch (RuntimeException | Error e) {
        throw new AssertionError(HexFormat.of().formatHex(bytes), e);
      }
      long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
      assertTrue(allocated < MOST_BYTES_A_CASE, HexFormat.of().formatHex(bytes));
    }
    assertTrue(refused > CASES / 100 && refused < CASES - CASES / 100, refused + " refused");
  }

  private static byte[] damage(byte[] bytes, byte[] other, Random random) {
    int at = random.nextInt(bytes.length);
    int from = random.nextInt(other.length);
    switch (random.nextInt(7)) {
      case 0 -> bytes[at] = (byte) random.nextInt();
      case 1 -> bytes[at] = other[from];
      case 2 -> bytes = Arrays.copyOf(bytes, at);
      case 3 -> bytes = ArrayUtils.remove(bytes, at);
      case 4 ->
          bytes =
              ArrayUtils.insert(
                  at,
                  bytes,
                  Arrays.copyOfRange(other, from, from + 1 + random.nextInt(other.length - from)));
      default -> {
        // Counts lie one byte past a multiple of four, in WKB and in Pinot's bytes.
        int count = (at & ~3) + 1;
        if (count + Integer.BYTES <= bytes.length) {
          ByteBuffer.wrap(bytes)
              .order(random.nextBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
              .putInt(
                  count,
                  random.nextBoolean()
                      ? COUNTS[random.nextInt(COUNTS.length)]
                      : (bytes.length - count) / 4 - 1);
        }
      }
    }
    return bytes;
  }
}
