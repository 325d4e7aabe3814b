package org.apache.pinot.geo.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Reads examples out of the documentation, so that tests run what readers see. */
public final class Docs {
  private static final Pattern FENCED =
      Pattern.compile("^ *```(\\w*)[^\\n]*\\n(.*?)^ *```", Pattern.MULTILINE | Pattern.DOTALL);

  private Docs() {}

  /** The blocks of a page given from the top of the checkout, such as {@code docs/index.md}. */
  public static List<String> blocks(String page, String language) throws IOException {
    return blocks(SharedFiles.projectRoot().resolve(page), language);
  }

  /** The fenced blocks of one language, in order. A page that has none fails the test. */
  public static List<String> blocks(Path page, String language) throws IOException {
    List<String> blocks =
        FENCED
            .matcher(Files.readString(page))
            .results()
            .filter(block -> block.group(1).equals(language))
            .map(block -> block.group(2).stripTrailing().stripIndent())
            .toList();
    if (blocks.isEmpty()) {
      throw new AssertionError(page + " has no " + language + " block");
    }
    return blocks;
  }
}
