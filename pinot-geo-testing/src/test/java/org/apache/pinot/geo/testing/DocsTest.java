package org.apache.pinot.geo.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
  @Test
  void findsTheBlocksOfOneLanguage(@TempDir Path dir) throws IOException {
    Path page =
        Files.writeString(
            dir.resolve("page.md"),
            "```sql\nSELECT 1\nFROM t\n```\n```\nplain\n```\n- item\n  ```sql\n  SELECT 2\n  ```\n");
    assertEquals(List.of("SELECT 1\nFROM t", "SELECT 2"), Docs.blocks(page, "sql"));
    assertThrows(AssertionError.class, () -> Docs.blocks(page, "json"));
  }
}
