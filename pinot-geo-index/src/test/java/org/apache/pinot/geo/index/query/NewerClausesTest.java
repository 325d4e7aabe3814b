package org.apache.pinot.geo.index.query;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.junit.jupiter.api.Test;

class NewerClausesTest {
  interface LaterBuilder {
    LaterBuilder setLimit(int limit);

    LaterBuilder setColumnMask(String mask);
  }

  @Test
  void aCopyKeepsEveryClauseOfThisPinot() {
    assertEquals(List.of(), NewerClauses.unknownIn(QueryContext.Builder.class));
  }

  @Test
  void aNewClauseIsNoticed() {
    assertEquals(List.of("setColumnMask"), NewerClauses.unknownIn(LaterBuilder.class));
  }
}
