package org.apache.pinot.geo.format;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.geometry.Members;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Geometry;

/**
 * Reads the straight-edged geometries of GML 2, GML 3 and KML, dropping altitudes. It reads no DTD
 * and no external entity, which JTS's GML reader does.
 */
public final class XmlReader {
  private static final int MAX_DEPTH = 4 * GeometryBytes.MAX_NESTING;

  /** Named in these forms, EPSG's geographic systems put latitude first. */
  private static final Pattern LATITUDE_FIRST =
      Pattern.compile("(?i)(urn:.*EPSG.*:|https?://www.opengis.net/def/crs/EPSG/.*/)4\\d{3}");

  private static final ThreadLocal<XMLInputFactory> PARSERS =
      ThreadLocal.withInitial(XmlReader::parsers);

  /** What an element holds, and has not yet been made into a geometry. */
  private record Content(List<Geometry> members, List<Coordinate> vertices) {
    Content() {
      this(new ArrayList<>(), new ArrayList<>());
    }
  }

  private final Assembly assembly = new Assembly();
  private final XMLStreamReader in;
  private final boolean gml;

  private XmlReader(XMLStreamReader in, boolean gml) {
    this.in = in;
    this.gml = gml;
  }

  private static XMLInputFactory parsers() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // Fragments use the gml prefix without declaring it.
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    return factory;
  }

  public static Geometry gml(String text) {
    return read(text, true);
  }

  public static Geometry kml(String text) {
    return read(text, false);
  }

  private static Geometry read(String text, boolean gml) {
    String format = gml ? "GML" : "KML";
    try {
      return new XmlReader(PARSERS.get().createXMLStreamReader(new StringReader(text.strip())), gml)
          .whole();
    } catch (XMLStreamException e) {
      throw Assembly.unreadable(
          format, text, new GeoException(StringUtils.normalizeSpace(e.getMessage()), e));
    } catch (GeoException e) {
      throw Assembly.unreadable(format, text, e);
    }
  }

  private Geometry whole() throws XMLStreamException {
    Content document = new Content();
    children(document, 0, 2, false);
    if (document.members().isEmpty() || !document.vertices().isEmpty()) {
      throw new GeoException("it is not made of points, line strings and polygons");
    }
    return Members.simplest(document.members());
  }

  private void children(Content into, int depth, int dimensions, boolean latitudeFirst)
      throws XMLStreamException {
    if (depth > MAX_DEPTH) {
      throw new GeoException("elements nest over " + MAX_DEPTH + " deep");
    }
    while (in.hasNext() && in.next() != XMLStreamConstants.END_ELEMENT) {
      if (in.isStartElement()) {
        String stated = in.getAttributeValue(null, "srsDimension");
        String system = in.getAttributeValue(null, "srsName");
        element(
            into,
            depth + 1,
            stated == null ? dimensions : (int) number(stated),
            system == null ? latitudeFirst : LATITUDE_FIRST.matcher(system).matches());
      }
    }
  }

  private void element(Content into, int depth, int dimensions, boolean latitudeFirst)
      throws XMLStreamException {
    String name = in.getLocalName().substring(in.getLocalName().indexOf(':') + 1);
    switch (name) {
      case "coordinates" -> {
        String marks = mark("cs", ",") + mark("ts", " ") + mark("decimal", ".");
        String tuples =
            marks.equals(", .") ? text() : StringUtils.replaceChars(text(), marks, ", .");
        for (String tuple : words(tuples.replace(", ", ",").replace(" ,", ","), 1)) {
          add(into, StringUtils.splitPreserveAllTokens(tuple, ','), 0, latitudeFirst);
        }
      }
      case "coord" -> {
        List<String> numbers = new ArrayList<>();
        while (in.nextTag() == XMLStreamConstants.START_ELEMENT) {
          numbers.add(text());
        }
        add(into, numbers.toArray(String[]::new), 0, latitudeFirst);
      }
      case "pos" -> add(into, words(text(), 1), 0, latitudeFirst);
      case "posList" -> {
        String[] numbers = words(text(), Math.max(1, Math.min(dimensions, 4)));
        if (dimensions < 2 || numbers.length % dimensions != 0) {
          throw new GeoException("a posList does not hold " + dimensions + " numbers a point");
        }
        for (int at = 0; at < numbers.length; at += dimensions) {
          add(into, numbers, at, latitudeFirst);
        }
      }
      case "Arc",
          "ArcString",
          "Circle",
          "ArcByCenterPoint",
          "CircleByCenterPoint",
          "Ring",
          "Track" ->
          throw new GeoException(name + " is not a point, line string or polygon");
      default -> {
        Content own = new Content();
        children(own, depth, dimensions, latitudeFirst);
        Geometry built = build(name, own);
        if (built != null) {
          into.members().add(built);
        } else if (!name.equals("boundedBy")) {
          into.members().addAll(own.members());
          into.vertices().addAll(own.vertices());
        }
      }
    }
  }

  /** Null for an element that only wraps others. */
  private @Nullable Geometry build(String name, Content content) {
    Coordinate[] vertices = content.vertices().toArray(Coordinate[]::new);
    return switch (name) {
      case "Point" -> {
        if (vertices.length != 1) {
          throw new GeoException("a point has " + vertices.length + " coordinates");
        }
        yield FACTORY.createPoint(vertices[0]);
      }
      case "LineString", "Curve", "LinearRing" ->
          Assembly.line(
              name.equals("Curve") ? CoordinateArrays.removeRepeatedPoints(vertices) : vertices);
      case "Polygon", "PolygonPatch" ->
          Assembly.polygon(content.members().stream().map(Geometry::getCoordinates).toList());
      case "MultiPoint", "MultiLineString", "MultiCurve", "MultiPolygon", "MultiSurface" ->
          Members.multi(content.members());
      case "MultiGeometry" ->
          gml ? Members.collection(content.members()) : Members.multi(content.members());
      default -> null;
    };
  }

  /** GML 2 lets a document choose its separators. */
  private String mark(String attribute, String usual) {
    return StringUtils.left(
        StringUtils.defaultIfEmpty(in.getAttributeValue(null, attribute), usual), 1);
  }

  private String text() throws XMLStreamException {
    return StringUtils.normalizeSpace(in.getElementText());
  }

  private static String[] words(String text, int perVertex) {
    Assembly.requireWithinLimit((StringUtils.countMatches(text, ' ') + 1L) / perVertex);
    return StringUtils.split(text, ' ');
  }

  private void add(Content into, String[] numbers, int at, boolean latitudeFirst) {
    if (numbers.length < at + 2) {
      throw new GeoException(Excerpt.of(String.join(",", numbers)) + " is not a coordinate");
    }
    assembly.reserve(1);
    double first = number(numbers[at]);
    double second = number(numbers[at + 1]);
    into.vertices()
        .add(latitudeFirst ? Assembly.vertex(second, first) : Assembly.vertex(first, second));
  }

  private static double number(String text) {
    double number = Decimals.parse(text, 0, text.length());
    if (Double.isNaN(number)) {
      throw new GeoException(Excerpt.of(text) + " is not a number");
    }
    return number;
  }
}
