package org.apache.pinot.geo.flink;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.flink.core.fs.FileSystem.WriteMode;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;
import org.apache.flink.util.Collector;
import org.apache.pinot.common.utils.TarCompressionUtils;
import org.apache.pinot.segment.local.segment.creator.impl.SegmentIndexCreationDriverImpl;
import org.apache.pinot.segment.local.segment.readers.GenericRowRecordReader;
import org.apache.pinot.segment.spi.creator.SegmentGeneratorConfig;
import org.apache.pinot.spi.config.table.TableConfig;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.data.readers.GenericRow;
import org.apache.pinot.spi.utils.JsonUtils;

/**
 * Builds one segment from each key's rows, and emits where it is. Pinot's builder runs the table's
 * transforms and writes its indexes, ours among them.
 */
final class SegmentBuilder extends ProcessWindowFunction<String, String, Integer, GlobalWindow> {
  private static final long serialVersionUID = 1;

  private final String tableJson;
  private final String schemaJson;
  private final String prefix;
  private final String output;

  SegmentBuilder(String tableJson, String schemaJson, String prefix, String output) {
    this.tableJson = tableJson;
    this.schemaJson = schemaJson;
    this.prefix = prefix;
    this.output = output;
  }

  @Override
  public void process(Integer key, Context context, Iterable<String> lines, Collector<String> out)
      throws Exception {
    String name = prefix + "_" + key;
    File scratch = Files.createTempDirectory("segment").toFile();
    try {
      SegmentGeneratorConfig config =
          new SegmentGeneratorConfig(
              JsonUtils.stringToObject(tableJson, TableConfig.class),
              Schema.fromString(schemaJson));
      config.setOutDir(scratch.getPath());
      config.setSegmentName(name);
      SegmentIndexCreationDriverImpl driver = new SegmentIndexCreationDriverImpl();
      driver.init(config, new GenericRowRecordReader(parse(lines)));
      driver.build();

      File archive = new File(scratch, name + ".tar.gz");
      TarCompressionUtils.createCompressedTarFile(driver.getOutputDirectory(), archive);
      Path target = new Path(output, archive.getName());
      try (OutputStream stream = target.getFileSystem().create(target, WriteMode.OVERWRITE)) {
        Files.copy(archive.toPath(), stream);
      }
      out.collect(target.toString());
    } finally {
      FileUtils.deleteDirectory(scratch);
    }
  }

  private static List<GenericRow> parse(Iterable<String> lines) throws IOException {
    List<GenericRow> rows = new ArrayList<>();
    for (String line : lines) {
      GenericRow row = new GenericRow();
      JsonUtils.jsonNodeToMap(JsonUtils.stringToJsonNode(line)).forEach(row::putValue);
      rows.add(row);
    }
    return rows;
  }
}
