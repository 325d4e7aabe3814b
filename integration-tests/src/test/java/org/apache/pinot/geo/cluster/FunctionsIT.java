package org.apache.pinot.geo.cluster;

import static org.apache.pinot.geo.cluster.RunningCluster.MULTI_STAGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.stream.Stream;
import org.apache.pinot.geo.sql.SqlFunction;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The default build checks each function's example in the single-stage engine. Here it must also
 * link against the distribution's relocated libraries, and pass the multi-stage planner.
 */
class FunctionsIT {
  @TestFactory
  Stream<DynamicTest> examplesGiveOneAnswerInBothEngines() throws Exception {
    RunningCluster cluster = SharedCluster.get().cluster();
    return SqlFunction.all().stream()
        .flatMap(function -> function.overloads().stream())
        .map(SqlFunction::annotation)
        .filter(function -> function.deterministic())
        // The multi-stage planner keeps stock's signature, which says that it gives one cell.
        .filter(function -> !function.names()[0].equals("gridDisk"))
        .map(function -> "SELECT " + function.example() + " FROM zones LIMIT 1")
        .distinct()
        .map(
            sql ->
                dynamicTest(
                    sql,
                    () -> {
                      List<List<Object>> single = cluster.ask(sql).rows();
                      assertEquals(single, cluster.ask(MULTI_STAGE + sql).rows(), sql);
                    }));
  }
}
