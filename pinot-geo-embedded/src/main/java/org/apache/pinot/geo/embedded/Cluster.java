package org.apache.pinot.geo.embedded;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import org.apache.helix.HelixManager;
import org.apache.helix.manager.zk.ZkBaseDataAccessor;
import org.apache.helix.store.zk.ZkHelixPropertyStore;
import org.apache.helix.zookeeper.datamodel.ZNRecord;
import org.apache.pinot.common.metadata.ZKMetadataProvider;
import org.apache.pinot.core.data.manager.BaseTableDataManager;
import org.apache.pinot.core.data.manager.InstanceDataManager;
import org.apache.pinot.segment.local.data.manager.TableDataManager;
import org.apache.pinot.segment.local.utils.SegmentLocks;
import org.apache.pinot.segment.local.utils.SegmentReloadSemaphore;
import org.apache.pinot.segment.local.utils.ServerReloadJobStatusCache;
import org.apache.pinot.spi.config.instance.InstanceDataManagerConfig;
import org.apache.pinot.spi.config.table.TableConfig;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.env.PinotConfiguration;
import org.apache.pinot.spi.utils.ReadMode;
import org.apache.zookeeper.data.Stat;
import org.jspecify.annotations.Nullable;

/** What a server's data managers ask of ZooKeeper and of the server's settings, held in memory. */
final class Cluster {
  static final String INSTANCE = "embedded";

  private final PropertyStore store = new PropertyStore();
  private final HelixManager helix =
      answering(HelixManager.class, Map.of("getHelixPropertyStore", store));
  private final InstanceDataManagerConfig settings;
  private final ExecutorService executor;

  Cluster(Path dataDir, ExecutorService executor) {
    this.executor = executor;
    PinotConfiguration defaults = new PinotConfiguration().subset("unset");
    settings =
        answering(
            InstanceDataManagerConfig.class,
            Map.of(
                "getInstanceId", INSTANCE,
                "getInstanceDataDir", dataDir.toString(),
                "getReadMode", ReadMode.mmap,
                "isRealtimeOffHeapAllocation", true,
                "getConfig", defaults,
                "getAuthConfig", defaults,
                "getUpsertConfig", defaults,
                "getDedupConfig", defaults));
  }

  void publish(TableConfig config, Schema schema) {
    ZKMetadataProvider.setTableConfig(store, config);
    ZKMetadataProvider.setSchema(store, schema);
  }

  void start(BaseTableDataManager manager, TableConfig config, Schema schema) {
    publish(config, schema);
    manager.init(
        settings,
        helix,
        new SegmentLocks(),
        config,
        schema,
        new SegmentReloadSemaphore(1),
        executor,
        null,
        null,
        null,
        false,
        new ServerReloadJobStatusCache(INSTANCE));
    manager.start();
  }

  /** The query executor's view of a server: its name and its tables. */
  static InstanceDataManager server(Function<String, @Nullable TableDataManager> tables) {
    return proxy(
        InstanceDataManager.class,
        (self, method, arguments) ->
            switch (method.getName()) {
              case "getInstanceId" -> INSTANCE;
              case "getTableDataManager" -> tables.apply((String) arguments[0]);
              default -> throw new UnsupportedOperationException(method.getName());
            });
  }

  /** Methods that are not listed give null, zero or false, which Pinot takes as "not set". */
  private static <T> T answering(Class<T> type, Map<String, Object> answers) {
    return proxy(
        type,
        (self, method, arguments) -> {
          Object unset = Array.get(Array.newInstance(method.getReturnType(), 1), 0);
          return answers.getOrDefault(method.getName(), unset);
        });
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static final class PropertyStore extends ZkHelixPropertyStore<ZNRecord> {
    private final Map<String, ZNRecord> records = new ConcurrentHashMap<>();

    PropertyStore() {
      super((ZkBaseDataAccessor<ZNRecord>) null, null, null);
    }

    @Override
    public void start() {
      // There is nothing to connect to.
    }

    @Override
    public @Nullable ZNRecord get(String path, Stat stat, int options) {
      return records.get(path);
    }

    @Override
    public boolean set(String path, ZNRecord record, int expectedVersion, int options) {
      records.put(path, record);
      return true;
    }
  }
}
