package org.apache.pinot.geo.benchmark.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BOMInputStream;

/** Reads comma-separated UTF-8 with a header, gzipped if the name ends in {@code .gz}. */
final class CsvFile {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT
          .builder()
          .setHeader()
          .setIgnoreHeaderCase(true)
          .setAllowMissingColumnNames(true)
          .setTrim(true)
          .get();

  private static final String EXPECTED =
      " (the file must be comma-separated, with its header on the first line)";

  private CsvFile() {}

  static <T> List<T> read(Path file, Function<CSVRecord, T> parse) {
    List<T> rows = new ArrayList<>();
    try (InputStream stored = Files.newInputStream(file);
        InputStream plain = file.toString().endsWith(".gz") ? new GZIPInputStream(stored) : stored;
        Reader text =
            new InputStreamReader(BOMInputStream.builder().setInputStream(plain).get(), UTF_8)) {
      for (CSVRecord row : FORMAT.parse(text)) {
        if (!row.stream().allMatch(String::isEmpty)) {
          rows.add(parse.apply(row));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new IllegalArgumentException("Cannot read " + file + ": " + e, e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          file + ", row " + (rows.size() + 1) + ": " + e.getMessage() + EXPECTED, e);
    }
    if (rows.isEmpty()) {
      throw new IllegalArgumentException(file + " has no rows");
    }
    return rows;
  }
}
