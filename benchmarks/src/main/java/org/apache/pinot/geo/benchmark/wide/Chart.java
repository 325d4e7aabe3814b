package org.apache.pinot.geo.benchmark.wide;

import java.util.List;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.pinot.geo.benchmark.harness.Sheet;

/** A {@link Matrix} of speed-ups as an SVG grid, shaded by order of magnitude. */
final class Chart {
  private static final int LABEL_WIDTH = 170;
  private static final int CELL_WIDTH = 92;
  private static final int CELL_HEIGHT = 22;
  private static final int TOP = 78;

  private record Band(double below, String fill, String ink, String label) {}

  private static final List<Band> BANDS =
      List.of(
          new Band(1, "#f4a582", "#000", "under 1x"),
          new Band(10, "#deebf7", "#000", "1x to 10x"),
          new Band(100, "#9ecae1", "#000", "10x to 100x"),
          new Band(1_000, "#3182bd", "#fff", "100x to 1,000x"),
          new Band(Double.POSITIVE_INFINITY, "#08306b", "#fff", "more"));

  private final StringBuilder body = new StringBuilder();

  private Chart() {}

  static String svg(String title, Matrix matrix) {
    Chart chart = new Chart();
    chart.text(8, 0, "start", "#000", title);
    for (int i = 0; i < BANDS.size(); i++) {
      chart.cell(i, CELL_HEIGHT + 2, BANDS.get(i), BANDS.get(i).label());
    }
    List<String> scenarios = matrix.scenarios();
    for (int i = 0; i < scenarios.size(); i++) {
      chart.text(middle(i), TOP - CELL_HEIGHT, "middle", "#000", scenarios.get(i));
    }
    int y = TOP;
    for (String feature : matrix.features()) {
      chart.text(LABEL_WIDTH - 8, y, "end", "#000", feature);
      for (int i = 0; i < scenarios.size(); i++) {
        double ratio = matrix.get(feature, scenarios.get(i));
        if (!Double.isNaN(ratio)) {
          Band band = BANDS.stream().filter(each -> ratio < each.below()).findFirst().orElseThrow();
          chart.cell(i, y, band, Sheet.times(ratio));
        }
      }
      y += CELL_HEIGHT;
    }
    int width = LABEL_WIDTH + CELL_WIDTH * Math.max(scenarios.size(), BANDS.size()) + 8;
    return """
        <svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" font-family="sans-serif" \
        font-size="11">
        <rect width="100%%" height="100%%" fill="#fff"/>
        %s</svg>
        """
        .formatted(width, y + 8, chart.body);
  }

  private static int middle(int column) {
    return LABEL_WIDTH + CELL_WIDTH * column + CELL_WIDTH / 2;
  }

  private void cell(int column, int y, Band band, String label) {
    body.append(
        "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"%s\"/>"
            .formatted(
                LABEL_WIDTH + CELL_WIDTH * column,
                y,
                CELL_WIDTH - 2,
                CELL_HEIGHT - 2,
                band.fill()));
    text(middle(column), y, "middle", band.ink(), label);
  }

  private void text(int x, int top, String anchor, String ink, String text) {
    body.append(
        "<text x=\"%s\" y=\"%s\" text-anchor=\"%s\" fill=\"%s\">%s</text>\n"
            .formatted(x, top + 14, anchor, ink, StringEscapeUtils.escapeXml10(text)));
  }
}
