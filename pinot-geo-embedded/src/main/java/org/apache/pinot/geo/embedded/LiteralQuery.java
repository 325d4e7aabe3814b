package org.apache.pinot.geo.embedded;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import org.apache.commons.lang3.tuple.Pair;
import org.apache.pinot.common.request.Expression;
import org.apache.pinot.common.request.PinotQuery;
import org.apache.pinot.common.response.broker.BrokerResponseNative;
import org.apache.pinot.common.response.broker.ResultTable;
import org.apache.pinot.common.utils.DataSchema;
import org.apache.pinot.common.utils.DataSchema.ColumnDataType;
import org.apache.pinot.common.utils.request.RequestUtils;
import org.apache.pinot.sql.parsers.CalciteSqlParser;

/** A query whose columns all folded to constants. The broker answers it alone, with one row. */
final class LiteralQuery {
  private LiteralQuery() {}

  static boolean matches(PinotQuery query) {
    return requireNonNull(query.getSelectList()).stream()
        .allMatch(CalciteSqlParser::isLiteralOnlyExpression);
  }

  static BrokerResponseNative answer(PinotQuery query) {
    if (query.isExplain()) {
      return BrokerResponseNative.BROKER_ONLY_EXPLAIN_PLAN_OUTPUT;
    }
    int width = query.getSelectListSize();
    String[] names = new String[width];
    ColumnDataType[] types = new ColumnDataType[width];
    Object[] row = new Object[width];
    for (int i = 0; i < width; i++) {
      Expression selected = requireNonNull(query.getSelectList()).get(i);
      List<Expression> valueAndName =
          selected.isSetLiteral()
              ? List.of(selected, selected)
              : requireNonNull(requireNonNull(selected.getFunctionCall()).getOperands());
      Pair<ColumnDataType, Object> value =
          RequestUtils.getLiteralTypeAndValue(requireNonNull(valueAndName.get(0).getLiteral()));
      names[i] = RequestUtils.prettyPrint(valueAndName.get(1));
      types[i] = value.getLeft();
      row[i] = types[i].format(value.getRight());
    }
    BrokerResponseNative response = new BrokerResponseNative();
    response.setResultTable(
        new ResultTable(new DataSchema(names, types), Collections.singletonList(row)));
    return response;
  }
}
