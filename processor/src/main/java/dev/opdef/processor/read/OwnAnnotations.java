package dev.opdef.processor.read;

import dev.opdef.dsl.Op;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Tells the annotations that mean something to opdef from all others. */
public final class OwnAnnotations {
  private static final String LANGUAGE = Op.class.getPackageName() + ".";

  private OwnAnnotations() {}

  static boolean isBuiltIn(TypeElement annotation) {
    return annotation.getQualifiedName().toString().startsWith(LANGUAGE);
  }

  /** Returns the types of the annotations on an element. */
  public static Stream<TypeElement> on(Element element) {
    return element.getAnnotationMirrors().stream()
        .map(annotation -> annotation.getAnnotationType())
        .filter(type -> type.getKind() == TypeKind.DECLARED)
        .map(type -> (TypeElement) type.asElement());
  }

  /** Returns whether an annotation is one of the language's, or is built of them. */
  public static boolean isOwn(TypeElement annotation) {
    return isOwn(annotation, new HashSet<>());
  }

  private static boolean isOwn(TypeElement annotation, Set<TypeElement> seen) {
    return isBuiltIn(annotation)
        || (seen.add(annotation)
            && Stream.concat(on(annotation), repeatedIn(annotation))
                .anyMatch(part -> isOwn(part, seen)));
  }

  private static Stream<TypeElement> repeatedIn(TypeElement container) {
    return ElementFilter.methodsIn(container.getEnclosedElements()).stream()
        .flatMap(
            element ->
                element.getReturnType() instanceof ArrayType array
                        && array.getComponentType() instanceof DeclaredType repeated
                    ? Stream.of((TypeElement) repeated.asElement())
                    : Stream.empty());
  }
}
