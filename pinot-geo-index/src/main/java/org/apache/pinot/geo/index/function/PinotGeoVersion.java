package org.apache.pinot.geo.index.function;

import java.util.Map;
import java.util.Objects;
import org.apache.pinot.common.function.FunctionInfo;
import org.apache.pinot.common.function.FunctionRegistry.ArgumentCountBasedScalarFunction;
import org.apache.pinot.common.function.PinotScalarFunction;
import org.apache.pinot.common.function.sql.PinotSqlFunction;
import org.apache.pinot.common.version.PinotVersion;
import org.apache.pinot.geo.index.query.GeoPlanMaker;
import org.apache.pinot.geo.index.status.SegmentFact;
import org.apache.pinot.geo.sql.BytesCast;
import org.apache.pinot.geo.sql.PinotSupport;
import org.apache.pinot.spi.annotations.ScalarFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The SQL function {@code pinotGeoVersion()}, and the start-up hook: every node constructs it once,
 * and a server does so before it makes its query executors.
 */
@ScalarFunction
public final class PinotGeoVersion implements PinotScalarFunction {
  private static final Logger LOG = LoggerFactory.getLogger(PinotGeoVersion.class);

  private final FunctionInfo function;

  public PinotGeoVersion() throws NoSuchMethodException {
    // Not deterministic, so that the broker leaves it to the servers.
    function = new FunctionInfo(getClass().getMethod("version"), getClass(), false, false);
    if (PinotSupport.isSupported()) {
      GeoPlanMaker.install();
      SegmentFact.install();
      BytesCast.install();
      LOG.info("pinot-geo {} is active on Pinot {}", version(), PinotVersion.VERSION);
    } else {
      LOG.warn(
          "pinot-geo {} is off, and stock behaviour is whole: it serves Pinot {}, not {}",
          version(),
          PinotSupport.RELEASE_LINES,
          PinotVersion.VERSION);
    }
  }

  public static String version() {
    return Objects.requireNonNullElse(
        PinotGeoVersion.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  @Override
  public String getName() {
    return "pinotGeoVersion";
  }

  @Override
  public @Nullable FunctionInfo getFunctionInfo(int argumentCount) {
    return argumentCount == 0 && PinotSupport.isSupported() ? function : null;
  }

  @Override
  public @Nullable PinotSqlFunction toPinotSqlFunction() {
    return PinotSupport.isSupported()
        ? new ArgumentCountBasedScalarFunction(getName(), Map.of(0, function)).toPinotSqlFunction()
        : null;
  }
}
