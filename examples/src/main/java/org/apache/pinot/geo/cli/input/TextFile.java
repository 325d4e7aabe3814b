package org.apache.pinot.geo.cli.input;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.BOMInputStream;

/** Text that can be read more than once, whose read errors name the file. */
public record TextFile(String name, Path path, Charset encoding) {
  interface Reading<T> {
    T from(BufferedReader text) throws IOException;
  }

  /** A pipe can be read only once, so it is copied into {@code scratch}. */
  public static TextFile of(Path path, Charset encoding, Path scratch) throws IOException {
    if (!Files.exists(path)) {
      throw new InputException(path + ": no such file");
    }
    if (Files.isDirectory(path) || !Files.isReadable(path)) {
      throw new InputException(path + ": not a file that can be read");
    }
    Path readable = path;
    if (!Files.isRegularFile(path)) {
      readable = Files.createTempFile(scratch, "pipe", "");
      try (InputStream pipe = Files.newInputStream(path)) {
        Files.copy(pipe, readable, StandardCopyOption.REPLACE_EXISTING);
      }
    }
    return new TextFile(path.toString(), readable, encoding);
  }

  <T> T read(Reading<T> reading) {
    try (InputStream file = new BufferedInputStream(Files.newInputStream(path));
        InputStream bytes =
            name.toLowerCase(Locale.ROOT).endsWith(".gz") ? new GZIPInputStream(file) : file) {
      InputStream unmarked = BOMInputStream.builder().setInputStream(bytes).get();
      return reading.from(
          new BufferedReader(new InputStreamReader(unmarked, encoding.newDecoder())));
    } catch (IOException e) {
      throw unreadable(e);
    } catch (UncheckedIOException e) {
      throw unreadable(Objects.requireNonNull(e.getCause()));
    }
  }

  private InputException unreadable(IOException cause) {
    if (cause instanceof CharacterCodingException) {
      return error("not " + encoding + " text; save it as UTF-8 CSV or JSON, or pass --encoding");
    }
    return error(
        cause instanceof EOFException ? "it is cut short" : String.valueOf(cause.getMessage()));
  }

  InputException error(String cause) {
    return new InputException(name + ": " + cause);
  }

  InputException error(String place, String cause) {
    return new InputException(name + ", " + place + ": " + cause);
  }
}
