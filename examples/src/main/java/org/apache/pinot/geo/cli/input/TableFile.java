package org.apache.pinot.geo.cli.input;

import java.util.List;
import java.util.function.Consumer;

/** A file of rows that have a location. It is read once for its columns, and again for its rows. */
public interface TableFile {
  /** How many rows are looked at to find the header and the location. */
  int SAMPLE_ROWS = 200;

  /** {@code named} are the location columns that the user gave, for any file that has them. */
  static TableFile open(TextFile file, List<LocationColumns> named) {
    int first =
        file.read(
            text -> {
              int next = text.read();
              while (Character.isWhitespace(next)) {
                next = text.read();
              }
              return next;
            });
    if (first < 0) {
      throw file.error("it is empty");
    }
    if (first == '`') {
      throw file.error("it starts with a Markdown code fence; remove that");
    }
    return "{[/".indexOf(first) >= 0 ? new JsonFile(file, named) : CsvFile.open(file, named);
  }

  String name();

  /** The columns that are known before any row is read. */
  List<String> header();

  LocationColumns location();

  /** True if the format tells text from numbers, so that text must stay text. */
  boolean isTyped();

  void forEach(Consumer<Row> action);

  /** What was left out of the file, once it has been read. */
  List<String> notes();
}
