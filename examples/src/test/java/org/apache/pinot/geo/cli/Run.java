package org.apache.pinot.geo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What one command printed and returned. */
record Run(int status, String out, String err) {
  static Run of(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Main.run(new PrintWriter(out, true), new PrintWriter(err, true), arguments);
    return new Run(status, out.toString(), err.toString());
  }

  /** Queries a file as the table {@code t}, for CSV. */
  static Run query(Path file, String sql, String... options) {
    List<String> arguments = new ArrayList<>(List.of("query", "--format", "csv", "--table"));
    arguments.add("t=" + file);
    arguments.addAll(List.of(options));
    arguments.add(sql);
    return of(arguments.toArray(String[]::new));
  }

  /** The lines below the header of a command that succeeded. */
  List<String> rows() {
    assertEquals(0, status, err);
    return out.lines().skip(1).toList();
  }

  void assertFailsWith(String cause) {
    assertNotEquals(0, status, out);
    assertEquals("", out);
    String last = err.lines().reduce("", (before, line) -> line);
    assertTrue(last.startsWith("pinot-geo: ") && last.contains(cause), err);
  }
}
