package org.apache.pinot.geo.cluster;

import static org.apache.pinot.geo.cluster.RunningCluster.ENGINES;
import static org.apache.pinot.geo.cluster.RunningCluster.operatorName;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every example's schema, table config and SQL, in both engines. */
class ExamplesIT {
  @TestFactory
  List<DynamicTest> queriesGiveTheRightRowsByTheirIndex() throws Exception {
    SharedCluster shared = SharedCluster.get();
    List<DynamicTest> tests = new ArrayList<>();
    for (Examples.Query query : shared.examples().queries()) {
      for (String engine : query.needsMultiStage() ? List.of("") : ENGINES) {
        tests.add(dynamicTest(engine + query.name(), () -> check(shared.cluster(), engine, query)));
      }
    }
    return tests;
  }

  private static void check(RunningCluster cluster, String engine, Examples.Query query)
      throws Exception {
    String what = engine + query.name();
    BruteForce.assertRows(query.expected(), cluster.ask(engine + query.sql()), what);
    String plan = cluster.plan(engine + query.explain());
    assertTrue(plan.contains(operatorName(query.operator())), what + ": " + plan);
  }
}
