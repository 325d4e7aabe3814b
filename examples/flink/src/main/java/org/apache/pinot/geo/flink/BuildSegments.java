package org.apache.pinot.geo.flink;

import java.nio.file.Files;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;
import org.apache.flink.util.ParameterTool;

/**
 * Turns files of JSON lines into Pinot segments, ready to upload.
 *
 * <p>Arguments: {@code --table FILE --schema FILE --input URI --output URI --name PREFIX --segments
 * N}. A row's segment depends on the row alone, so a second run writes the same files again.
 */
public final class BuildSegments {
  private BuildSegments() {}

  public static void main(String[] arguments) throws Exception {
    run(StreamExecutionEnvironment.getExecutionEnvironment(), arguments);
  }

  static void run(StreamExecutionEnvironment flink, String... arguments) throws Exception {
    ParameterTool options = ParameterTool.fromArgs(arguments);
    int segments = options.getInt("segments");
    SegmentBuilder builder =
        new SegmentBuilder(
            Files.readString(java.nio.file.Path.of(options.getRequired("table"))),
            Files.readString(java.nio.file.Path.of(options.getRequired("schema"))),
            options.getRequired("name"),
            options.getRequired("output"));
    Path input = new Path(options.getRequired("input"));
    FileSource<String> lines =
        FileSource.forRecordStreamFormat(new TextLineInputFormat(), input).build();

    flink.setRuntimeMode(RuntimeExecutionMode.BATCH);
    flink
        .fromSource(lines, WatermarkStrategy.noWatermarks(), "JSON lines")
        .filter(line -> !line.isBlank())
        .keyBy(line -> Math.floorMod(line.hashCode(), segments))
        .window(GlobalWindows.createWithEndOfStreamTrigger())
        .process(builder)
        .print();
    flink.execute("Build Pinot segments");
  }
}
