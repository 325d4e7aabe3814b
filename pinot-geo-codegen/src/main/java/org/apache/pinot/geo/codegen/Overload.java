package org.apache.pinot.geo.codegen;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** One annotated method. Types are given by their simple names. */
final class Overload {
  static final String ANNOTATION = "org.apache.pinot.geo.sql.GeoFunction";

  record Parameter(String type, String name) {
    boolean isGeometry() {
      return Overload.isGeometry(type);
    }
  }

  private final ExecutableElement method;
  private final ProcessingEnvironment environment;
  private final AnnotationMirror annotation;
  private final Map<String, Object> attributes = new HashMap<>();

  Overload(ExecutableElement method, ProcessingEnvironment environment) {
    this.method = method;
    this.environment = environment;
    annotation =
        method.getAnnotationMirrors().stream()
            .filter(mirror -> mirror.getAnnotationType().toString().equals(ANNOTATION))
            .findFirst()
            .orElseThrow();
    environment
        .getElementUtils()
        .getElementValuesWithDefaults(annotation)
        .forEach((key, value) -> attributes.put(key.getSimpleName().toString(), value.getValue()));
  }

  static boolean isGeometry(String type) {
    return type.equals("Shape") || type.equals("Geometry");
  }

  List<String> names() {
    return ((List<?>) Objects.requireNonNull(attributes.get("names")))
        .stream().map(name -> ((AnnotationValue) name).getValue().toString()).toList();
  }

  boolean refusesGeography() {
    return String.valueOf(attributes.get("geography")).equals("REFUSED");
  }

  boolean allowsMixedKinds() {
    return Boolean.TRUE.equals(attributes.get("allowsMixedKinds"));
  }

  boolean isDeterministic() {
    return Boolean.TRUE.equals(attributes.get("deterministic"));
  }

  String annotationSource() {
    return annotation.toString();
  }

  String packageName() {
    return environment.getElementUtils().getPackageOf(method).getQualifiedName().toString();
  }

  String qualifiedMethodName() {
    return method.getEnclosingElement() + "." + method.getSimpleName();
  }

  List<Parameter> parameters() {
    return method.getParameters().stream()
        .map(each -> new Parameter(simpleName(each.asType()), each.getSimpleName().toString()))
        .toList();
  }

  /** Boxed, because any call may give null. */
  String resultType() {
    TypeMirror type = method.getReturnType();
    return simpleName(
        type.getKind().isPrimitive()
            ? environment.getTypeUtils().boxedClass((PrimitiveType) type).asType()
            : type);
  }

  private String simpleName(TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      return simpleName(((ArrayType) type).getComponentType()) + "[]";
    }
    return type.getKind() == TypeKind.DECLARED
        ? ((DeclaredType) type).asElement().getSimpleName().toString()
        : environment.getTypeUtils().getPrimitiveType(type.getKind()).toString();
  }
}
