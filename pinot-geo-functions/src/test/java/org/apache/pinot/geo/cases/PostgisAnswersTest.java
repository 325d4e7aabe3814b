package org.apache.pinot.geo.cases;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.geo.embedded.QueryFailure;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.testing.SharedFiles;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.locationtech.jts.geom.Polygonal;

/** PostGIS's answers to single calls, through SQL. {@code -Dfunctions=REGEX} keeps some. */
class PostgisAnswersTest {
  private static final Pattern FUNCTIONS = Pattern.compile(System.getProperty("functions", ".*"));

  /** Their meaning is one that Pinot's bytes cannot hold. */
  private static final Set<String> LEFT_OUT =
      Set.of(
          "ST_SRID",
          "ST_SetSRID",
          "ST_Z",
          "ST_ForcePolygonCW",
          "ST_ForcePolygonCCW",
          "ST_IsPolygonCW",
          "ST_IsPolygonCCW");

  private static final Object REFUSED = new Object();

  @TestFactory
  Stream<DynamicTest> everyAnswerInScopeIsOurs() throws IOException {
    List<PostgisAnswer> answers =
        SharedFiles.answers("functions.jsonl").stream()
            .map(PostgisAnswer::new)
            .filter(
                answer ->
                    FUNCTIONS.matcher(answer.function()).matches()
                        && !LEFT_OUT.contains(answer.function()))
            .toList();
    CallTable table = new CallTable("answers", answers.stream().map(PostgisAnswer::call).toList());
    return IntStream.range(0, answers.size())
        .mapToObj(
            id -> dynamicTest(answers.get(id).toString(), () -> run(table, id, answers.get(id))));
  }

  @Test
  void whatIsLeftOutIsListedInTheDocsAndNotFaked() throws IOException {
    String leftOut =
        StringUtils.substringBetween(
            Files.readString(SharedFiles.projectRoot().resolve("docs/migrating.md")),
            "## Left out",
            "\n## ");
    for (String name : LEFT_OUT) {
      assertTrue(leftOut.contains("`" + name + "`"), name);
      assertFalse(FunctionRegistry.contains(FunctionRegistry.canonicalize(name)), name);
    }
  }

  private static void run(CallTable table, int id, PostgisAnswer answer) throws Exception {
    Call call = answer.call();
    Optional<Object> ours = deliberateDifference(answer);
    // A constant is prepared, and so takes another path than a column.
    Set<String> forms =
        new LinkedHashSet<>(
            List.of(call.onColumns(), call.sql(i -> i > 0), call.sql(i -> i < answer.size() - 1)));
    for (String sql : forms) {
      if (answer.rule().equals("error") || ours.equals(Optional.of(REFUSED))) {
        assertThrows(QueryFailure.class, () -> table.select(id, sql), answer.toString());
        continue;
      }
      Object actual;
      try {
        actual = table.select(id, sql);
      } catch (QueryFailure e) {
        throw new AssertionError(answer + " failed: " + e.getMessage());
      }
      if (!(ours.isPresent() ? ours.get().equals(actual) : AnswerRules.agree(answer, actual))) {
        boolean shape =
            actual != null && answer.source().get("result_type").asText().startsWith("geo");
        Object shown =
            shape ? Shape.of(HexFormat.of().parseHex((String) actual)).geometry() : actual;
        fail(answer + " gave " + shown + ", not " + answer.result());
      }
    }
  }

  /** What we give instead. Each is listed in docs/migrating.md. */
  private static Optional<Object> deliberateDifference(PostgisAnswer answer) {
    return Optional.ofNullable(
        switch (answer.function()) {
          case "ST_CoordDim" -> answer.losesZOrSrid() ? 2 : null;
          case "ST_MakePoint" -> answer.size() == 3 ? REFUSED : null;
          case "ST_Equals" -> answer.input(0).isEmpty() && answer.input(1).isEmpty() ? 0 : null;
          case "ST_OrderingEquals" ->
              answer.input(0) instanceof Polygonal
                      && answer.input(0).reverse().equalsExact(answer.input(1))
                  ? true
                  : null;
          case "ST_Reverse" -> answer.input(0).getArea() > 0 ? REFUSED : null;
          default -> null;
        });
  }
}
