package org.apache.pinot.geo.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.pinot.geo.geometry.GeoException;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateReferenceSystem;

/** A coordinate system from the EPSG dataset, as PROJ parameters that proj4j computes rightly. */
record EpsgSystem(int code, List<String> parameters) {
  /**
   * For these proj4j is out by 100 m or more: polyconics, Mercators with a standard parallel, and a
   * few odd units and skews. They were found by comparing every code with PROJ 9.1.
   */
  private static final Set<Integer> MISCOMPUTED =
      Set.of(
          3140, 3388, 3752, 3994, 4296, 5472, 5530, 5641, 5880, 29100, 29101, 29871, 29872, 29873);

  private static final Map<Integer, String> DEFINITIONS = definitions();

  private static Map<Integer, String> definitions() {
    try (InputStream in = CRSFactory.class.getResourceAsStream("/proj4/nad/epsg")) {
      return Pattern.compile("^<(\\d+)> (.*?) *<>$", Pattern.MULTILINE)
          .matcher(new String(Objects.requireNonNull(in).readAllBytes(), UTF_8))
          .results()
          .collect(Collectors.toMap(line -> Integer.valueOf(line.group(1)), line -> line.group(2)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static EpsgSystem of(int code) {
    String definition = DEFINITIONS.get(code);
    if (definition == null) {
      throw new GeoException("EPSG:" + code + " is not a known coordinate system");
    }
    if (definition.contains("+proj=geocent")) {
      throw new GeoException("EPSG:" + code + " is geocentric, and a geometry holds no z");
    }
    if (MISCOMPUTED.contains(code)) {
      throw new GeoException("EPSG:" + code + " is not supported: proj4j computes it wrongly");
    }
    // The plain transverse Mercator is a series that drifts far from its meridian. Heights go.
    return new EpsgSystem(
        code,
        Arrays.stream(definition.replace("+proj=tmerc", "+proj=etmerc").split(" +"))
            .filter(each -> !each.startsWith("+vunits=") && !each.startsWith("+geoidgrids="))
            .toList());
  }

  CoordinateReferenceSystem build() {
    return new CRSFactory().createFromParameters("EPSG:" + code, parameters.toArray(String[]::new));
  }

  boolean isInDegrees() {
    return parameters.contains("+proj=longlat");
  }

  /** The parameters that name the ellipsoid and where it lies. */
  List<String> datum() {
    return parameters.stream()
        .filter(each -> each.matches("\\+(datum|ellps|a|b|towgs84|nadgrids)=.*"))
        .toList();
  }

  /** A datum on the GRS 80 or WGS 84 ellipsoid that states no shift is taken to need none. */
  boolean isTiedToWgs84() {
    return datum().stream()
        .anyMatch(
            each ->
                each.matches(
                    "\\+(towgs84=.*|datum=(?!NAD27).*|nadgrids=@null|ellps=(GRS80|WGS84))"));
  }
}
