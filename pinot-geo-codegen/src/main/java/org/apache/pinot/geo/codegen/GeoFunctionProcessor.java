package org.apache.pinot.geo.codegen;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Writes a class for each SQL name. Pinot wants a class per name for scans, and only a class, not
 * an annotated method, can stand down on a Pinot version where its name might collide.
 */
@SupportedAnnotationTypes(Overload.ANNOTATION)
public final class GeoFunctionProcessor extends AbstractProcessor {
  private boolean written;

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    // Generated classes repeat the annotation, and come back in the next round.
    if (written) {
      return false;
    }
    written = true;
    Map<String, List<Overload>> byName = new LinkedHashMap<>();
    for (TypeElement annotation : annotations) {
      for (ExecutableElement method :
          ElementFilter.methodsIn(round.getElementsAnnotatedWith(annotation))) {
        Overload overload = new Overload(method, processingEnv);
        for (String name : overload.names()) {
          byName.computeIfAbsent(name, unused -> new ArrayList<>()).add(overload);
        }
      }
    }
    byName.forEach((name, overloads) -> write(new FunctionClass(name, overloads)));
    return false;
  }

  private void write(FunctionClass function) {
    try (Writer writer =
        processingEnv.getFiler().createSourceFile(function.qualifiedName()).openWriter()) {
      writer.write(function.source());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
