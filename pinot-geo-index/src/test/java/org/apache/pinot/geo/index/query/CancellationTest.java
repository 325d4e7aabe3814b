package org.apache.pinot.geo.index.query;

import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import org.apache.pinot.core.plan.PlanNode;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.core.query.request.context.utils.QueryContextConverterUtils;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.segment.spi.SegmentContext;
import org.apache.pinot.spi.accounting.ThreadAccountantUtils;
import org.apache.pinot.spi.exception.QueryErrorCode;
import org.apache.pinot.spi.exception.QueryException;
import org.apache.pinot.spi.exception.TerminationException;
import org.apache.pinot.spi.query.QueryExecutionContext;
import org.apache.pinot.spi.query.QueryExecutionContext.QueryType;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A query that is cancelled in the middle of our work stops there, with Pinot's own error. */
class CancellationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .Search$Sorter | SELECT COUNT(*) FROM t WHERE ST_DWithin(loc, %s, 9000)
          .Nearest       | SELECT id FROM t ORDER BY ST_Distance(loc, %s) LIMIT 1
          .Labels        | SELECT COUNT(*) FROM t GROUP BY geoToH3(loc, 5)
          .ScanIterator  | SELECT COUNT(*) FROM t WHERE ST_DWithin(loc, %s, 9000)
          .ScanFunction  | SELECT SUM(ST_Distance(loc, %s)) FROM t
          """)
  void stopsWhereItIs(String busyClass, String pattern, @TempDir Path dir) {
    TableSpec spec = busyClass.contains("Scan") ? TableSpec.noIndex() : TableSpec.resolutions(5);
    try (Tables tables = new Tables(dir, spec)) {
      tables.add(Population.city(80, SPHERE, Contents.POINTS).next(10_000));
      QueryContext query =
          QueryContextConverterUtils.getQueryContext(
              pattern.formatted(SPHERE.point(13.4, 52.5).sql()));
      PlanNode plan =
          new GeoPlanMaker()
              .makeSegmentPlanNode(
                  new SegmentContext(tables.indexed().segments().get(0)),
                  QueryRewrite.apply(query));
      try (QueryThreadContext context =
          QueryThreadContext.open(
              cancelledWithin(busyClass), ThreadAccountantUtils.getNoOpAccountant())) {
        QueryException thrown = assertThrows(QueryException.class, () -> plan.run().nextBlock());
        assertEquals(QueryErrorCode.QUERY_CANCELLATION, thrown.getErrorCode());
      }
    }
  }

  /** The user's cancel arrives just before the class first asks for one, if it ever does. */
  private static QueryExecutionContext cancelledWithin(String busyClass) {
    long never = Long.MAX_VALUE;
    return new QueryExecutionContext(QueryType.SSE, 1, "1", "", 0, never, never, "", "", "") {
      @Override
      public TerminationException getTerminateException() {
        if (StackWalker.getInstance()
            .walk(frames -> frames.anyMatch(frame -> frame.getClassName().endsWith(busyClass)))) {
          terminate(QueryErrorCode.QUERY_CANCELLATION, "Cancelled by the user");
        }
        return super.getTerminateException();
      }
    };
  }
}
