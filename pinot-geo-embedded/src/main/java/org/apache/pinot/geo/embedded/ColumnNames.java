package org.apache.pinot.geo.embedded;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.pinot.common.request.Expression;
import org.apache.pinot.common.request.Function;
import org.apache.pinot.common.request.Identifier;
import org.apache.pinot.common.request.PinotQuery;
import org.apache.pinot.common.utils.request.RequestUtils;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.exception.QueryErrorCode;

/** Matches a query's column names to a schema, whatever their case, as Pinot's broker does. */
final class ColumnNames {
  private static final Expression STAR = RequestUtils.getIdentifierExpression("*");

  private ColumnNames() {}

  static void resolve(PinotQuery query, Schema schema) {
    Stream.of(query.getSelectList(), query.getGroupByList(), query.getOrderByList())
        .filter(Objects::nonNull)
        .forEach(list -> list.forEach(expression -> resolve(expression, schema)));
    Stream.of(query.getFilterExpression(), query.getHavingExpression())
        .filter(Objects::nonNull)
        .forEach(expression -> resolve(expression, schema));
    List<Expression> selected = new ArrayList<>();
    for (Expression expression : requireNonNull(query.getSelectList())) {
      if (expression.equals(STAR)) {
        schema.getColumnNames().forEach(c -> selected.add(RequestUtils.getIdentifierExpression(c)));
      } else {
        selected.add(expression);
      }
    }
    query.setSelectList(selected);
  }

  private static void resolve(Expression expression, Schema schema) {
    if (expression.isSetIdentifier()) {
      Identifier column = expression.getIdentifier();
      column.setName(actual(requireNonNull(column.getName()), schema));
    } else if (expression.isSetFunctionCall()) {
      Function call = expression.getFunctionCall();
      List<Expression> operands = Objects.requireNonNullElse(call.getOperands(), List.of());
      if ("as".equals(call.getOperator())) {
        resolve(operands.get(0), schema);
      } else if (!"lookup".equals(call.getOperator())) {
        operands.forEach(operand -> resolve(operand, schema));
      }
    }
  }

  private static String actual(String name, Schema schema) {
    if (schema.hasColumn(name) || name.equals("*") || name.startsWith("$")) {
      return name;
    }
    for (String column : schema.getColumnNames()) {
      if (name.equalsIgnoreCase(column)
          || name.equalsIgnoreCase(schema.getSchemaName() + "." + column)) {
        return column;
      }
    }
    throw QueryErrorCode.UNKNOWN_COLUMN.asException(
        "Unknown columnName '" + name + "' found in the query");
  }
}
