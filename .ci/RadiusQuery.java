import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.core.common.Operator;
import org.apache.pinot.core.plan.Plan;
import org.apache.pinot.core.plan.maker.InstancePlanMakerImplV2;
import org.apache.pinot.core.plan.maker.PlanMaker;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.core.query.request.context.utils.QueryContextConverterUtils;
import org.apache.pinot.segment.local.indexsegment.immutable.ImmutableSegmentLoader;
import org.apache.pinot.segment.local.segment.creator.impl.SegmentIndexCreationDriverImpl;
import org.apache.pinot.segment.local.segment.index.loader.IndexLoadingConfig;
import org.apache.pinot.segment.local.segment.readers.GenericRowRecordReader;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.segment.spi.SegmentContext;
import org.apache.pinot.segment.spi.creator.SegmentGeneratorConfig;
import org.apache.pinot.spi.config.table.TableConfig;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.data.readers.GenericRow;
import org.apache.pinot.spi.plugin.PluginManager;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.apache.pinot.spi.utils.JsonUtils;
import org.apache.pinot.sql.parsers.CalciteSqlParser;

/**
 * Indexes 1,000 points, 111 m apart going north from (13.4, 52.5), and counts those within 2 km.
 * Takes a directory that holds the schema and the table config of docs/install.md.
 */
public class RadiusQuery {
  public static void main(String[] arguments) throws Exception {
    Path dir = Path.of(arguments[0]);
    FunctionRegistry.init();
    Schema schema = Schema.fromString(Files.readString(dir.resolve("schema.json")));
    TableConfig table =
        JsonUtils.stringToObject(Files.readString(dir.resolve("table.json")), TableConfig.class);

    List<GenericRow> rows = new ArrayList<>();
    for (int i = 0; i < 1_000; i++) {
      GenericRow row = new GenericRow();
      row.putValue("lat", 52.5 + i * 0.001);
      row.putValue("lng", 13.4);
      rows.add(row);
    }
    SegmentGeneratorConfig settings = new SegmentGeneratorConfig(table, schema);
    settings.setOutDir(dir.toString());
    SegmentIndexCreationDriverImpl builder = new SegmentIndexCreationDriverImpl();
    builder.init(settings, new GenericRowRecordReader(rows));
    builder.build();
    File built = builder.getOutputDirectory();
    IndexSegment segment = ImmutableSegmentLoader.load(built, new IndexLoadingConfig(table, schema));

    String sql =
        "SELECT COUNT(*) FROM orders WHERE ST_Distance(geo, ST_Point(13.4, 52.5, 1)) < 2000";
    QueryContext query =
        QueryContextConverterUtils.getQueryContext(CalciteSqlParser.compileToPinotQuery(sql));
    query.setSchema(schema);
    query.setEndTimeMs(Long.MAX_VALUE);
    // By name, as a server does it, so that the plugin's plan maker takes its place.
    PlanMaker planner = PluginManager.get().createInstance(InstancePlanMakerImplV2.class.getName());
    ExecutorService pool = Executors.newSingleThreadExecutor();
    try (QueryThreadContext context = QueryThreadContext.openForSseTest()) {
      ExecutorService workers = QueryThreadContext.contextAwareExecutorService(pool);
      Plan plan = planner.makeInstancePlan(List.of(new SegmentContext(segment)), query, workers);
      show(plan.getPlanNode().run());
      System.out.println("count " + plan.execute().getRows().get(0)[0]);
    } finally {
      pool.shutdown();
      segment.destroy();
    }
  }

  private static void show(Operator<?> operator) {
    System.out.println(operator.toExplainString());
    operator.getChildOperators().forEach(RadiusQuery::show);
  }
}
