package org.apache.pinot.geo.bundle;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.geo.sql.Reload;
import org.apache.pinot.geo.testing.SharedFiles;
import org.apache.pinot.segment.local.utils.H3Utils;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.junit.jupiter.api.Test;

/** Dependencies run one way. */
class ArchitectureTest {
  private static final String OURS = "org.apache.pinot.geo.";

  // Each package may use only those before it, so no cycle can form.
  private static final List<String> FUNCTIONS =
      words("geometry format plane projection sphere footprint h3 partition sql function");
  private static final List<String> TRANSFORMS =
      words("ingest.function zone.index zone zone.function");
  private static final List<String> INDEX =
      words(
          "index.store index.region index.search index.segment index.status index.query"
              + " index.function");
  private static final List<String> ALL =
      Stream.of(FUNCTIONS, TRANSFORMS, INDEX).flatMap(List::stream).toList();

  private static final JavaClasses SHIPPED = modules("functions", "transforms", "index");

  /** Any code may use Pinot's one copy of H3, and check for a timeout. */
  private static final DescribedPredicate<JavaClass> PINOT =
      resideInAPackage("org.apache.pinot..")
          .and(DescribedPredicate.not(resideInAPackage(OURS + ".")))
          .and(DescribedPredicate.not(type(H3Utils.class).or(type(QueryThreadContext.class))));

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  private static JavaClasses modules(String... names) {
    return new ClassFileImporter()
        .importPaths(
            Stream.of(names)
                .map(name -> "pinot-geo-" + name + "/target/classes")
                .map(SharedFiles.projectRoot()::resolve)
                .toList());
  }

  /** Generated classes count as part of the package of the functions that they call. */
  private static String packageOf(JavaClass type) {
    return type.getPackageName().replace(OURS, "").replaceFirst("\\.generated$", "");
  }

  private static DescribedPredicate<JavaClass> in(List<String> packages) {
    return DescribedPredicate.describe(
        "are in " + packages,
        type -> type.getName().startsWith(OURS) && packages.contains(packageOf(type)));
  }

  private static Stream<ArchRule> onlyUseEarlier(List<String> order) {
    return IntStream.range(0, order.size())
        .mapToObj(
            i ->
                noClasses()
                    .that(in(order.subList(i, i + 1)))
                    .should()
                    .dependOnClassesThat(in(order.subList(i + 1, order.size()))));
  }

  private static ArchRule freeOfPinot(List<String> packages) {
    return noClasses().that(in(packages)).should().dependOnClassesThat(PINOT);
  }

  /** {@link Reload} looks for one class on the stack. As text, its name could go stale unseen. */
  private static ArchRule knowsNoSegment(List<String> packages) {
    return noClasses()
        .that(in(packages).and(DescribedPredicate.not(type(Reload.class))))
        .should()
        .dependOnClassesThat(PINOT.and(resideInAPackage("org.apache.pinot.segment..")));
  }

  @Test
  void eachPackageIsListedUnderItsModule() {
    assertEquals(new TreeSet<>(FUNCTIONS), packages(modules("functions")));
    assertEquals(new TreeSet<>(TRANSFORMS), packages(modules("transforms")));
    assertEquals(new TreeSet<>(INDEX), packages(modules("index")));
  }

  private static Set<String> packages(JavaClasses module) {
    return new TreeSet<>(module.stream().map(ArchitectureTest::packageOf).toList());
  }

  @Test
  void packagesUseOnlyEarlierOnes() {
    onlyUseEarlier(ALL).forEach(rule -> rule.check(SHIPPED));
  }

  @Test
  void theMathsAndTheSearchAreFreeOfPinot() {
    freeOfPinot(FUNCTIONS.subList(0, FUNCTIONS.indexOf("sql"))).check(SHIPPED);
    freeOfPinot(words("zone.index index.store index.region index.search")).check(SHIPPED);
  }

  @Test
  void functionsKnowNoSegment() {
    knowsNoSegment(FUNCTIONS).check(SHIPPED);
  }

  @Test
  void onePackageLeansOnPinotsPlanner() {
    classes()
        .that(DescribedPredicate.not(in(words("index.query"))))
        .should()
        .onlyDependOnClassesThat()
        .resideOutsideOfPackages(
            "org.apache.pinot.core.plan..", "org.apache.pinot.core.operator.filter..")
        .check(SHIPPED);
  }

  @Test
  void embeddedPinotKnowsNoGeo() {
    noClasses()
        .should()
        .dependOnClassesThat(
            in(ALL).or(resideInAnyPackage("org.locationtech..", "com.uber.h3core..")))
        .check(modules("embedded"));
  }

  @Test
  void aWrongDirectionIsFound() {
    assertFalse(isBroken(onlyUseEarlier(words("index.store index.search"))));
    assertTrue(isBroken(onlyUseEarlier(words("index.search index.store"))));
    assertTrue(isBroken(Stream.of(freeOfPinot(words("index.query")))));
    assertTrue(isBroken(Stream.of(knowsNoSegment(words("index.segment")))));
  }

  private static boolean isBroken(Stream<ArchRule> rules) {
    return rules.anyMatch(rule -> rule.evaluate(SHIPPED).hasViolation());
  }
}
