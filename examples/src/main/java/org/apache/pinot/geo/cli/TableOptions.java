package org.apache.pinot.geo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.pinot.geo.cli.engine.Engine;
import org.apache.pinot.geo.cli.engine.TableLoader;
import org.apache.pinot.geo.cli.input.InputException;
import org.apache.pinot.geo.cli.input.LocationColumns;
import org.apache.pinot.geo.cli.input.TableFile;
import org.apache.pinot.geo.cli.input.TextFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that name files and say how to read them. */
final class TableOptions {
  /** A table's name, and its file unless it is a table of a running cluster. */
  record Table(String name, @Nullable Path file) {
    static Table parse(String argument) {
      String[] parts = argument.split("=", 2);
      if (!parts[0].matches("[A-Za-z]\\w*")) {
        throw new TypeConversionException(
            "expected NAME=FILE, with a name of letters, digits and _, not '" + argument + "'");
      }
      // A shell leaves the ~ of NAME=~/file alone.
      String file = parts.length == 1 ? "" : parts[1];
      file = file.startsWith("~/") ? System.getProperty("user.home") + file.substring(1) : file;
      return new Table(parts[0], file.isEmpty() ? null : Path.of(file));
    }
  }

  @Option(
      names = "--table",
      paramLabel = "NAME=FILE",
      description = "Load CSV, GeoJSON or JSON lines, plain or gzip, with an indexed column geo.")
  List<Table> tables = new ArrayList<>();

  @Option(
      names = "--zones",
      paramLabel = "NAME=FILE",
      description = "Load the same as a dimension table, for geoLookup.")
  List<Table> zones = new ArrayList<>();

  @Option(names = "--lat", paramLabel = "COLUMN", description = "The latitude column.")
  @Nullable String latitude;

  @Option(
      names = {"--lng", "--lon"},
      paramLabel = "COLUMN",
      description = "The longitude column.")
  @Nullable String longitude;

  @Option(names = "--geo", paramLabel = "COLUMN", description = "The column that holds geometry.")
  @Nullable String geometry;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The files' encoding, such as windows-1252. Default: UTF-8.")
  Charset encoding = UTF_8;

  @Option(
      names = "--continue-on-error",
      description = "Keep a row whose location is bad, with a null geo.")
  boolean continueOnError;

  List<Table> all() {
    return Stream.concat(tables.stream(), zones.stream()).toList();
  }

  /** Opens every file before loading any, so that a mistake shows at once. */
  void load(Engine engine, boolean planar, PrintWriter err) throws IOException {
    if ((latitude == null) != (longitude == null)) {
      throw new InputException("--lat and --lng go together");
    }
    List<LocationColumns> named = new ArrayList<>();
    if (latitude != null && longitude != null) {
      named.add(new LocationColumns(List.of(latitude, longitude)));
    }
    if (geometry != null) {
      named.add(new LocationColumns(List.of(geometry)));
    }
    List<TableFile> files = new ArrayList<>();
    for (Table table : all()) {
      if (table.file() == null) {
        throw new InputException("give the table's file too, as " + table.name() + "=FILE");
      }
      files.add(TableFile.open(TextFile.of(table.file(), encoding, engine.directory()), named));
    }
    for (LocationColumns wanted : named) {
      if (files.stream().noneMatch(file -> wanted.among(file.location().names()) != null)) {
        throw new InputException("no file has the " + wanted);
      }
    }
    Consumer<String> notes = note -> err.println(ResultFormat.printable(note));
    for (int i = 0; i < files.size(); i++) {
      new TableLoader(files.get(i), planar, continueOnError, notes)
          .load(engine, all().get(i).name(), i >= tables.size());
    }
  }
}
