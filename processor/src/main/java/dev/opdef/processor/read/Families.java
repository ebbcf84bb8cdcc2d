package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Recorded;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.processor.model.Names;
import java.lang.annotation.Annotation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Keeps, beside each family, the member order and Javadoc that its class file would forget. */
public final class Families {
  /**
   * What is recorded of one family.
   *
   * @param holder the class that carries the record
   * @param docs the Javadoc of each of its own methods, in source order
   */
  public record Family(
      TypeElement element, ClassName holder, String doc, Map<String, String> docs) {}

  private Families() {}

  /** Returns the record of an interface that declarations in other jars may extend. */
  public static Optional<Family> read(TypeElement type, Mirrors mirrors) {
    List<ExecutableElement> methods = instanceMethods(type);
    boolean extensible =
        type.getKind() == ElementKind.INTERFACE
            && type.getModifiers().contains(Modifier.PUBLIC)
            && Stream.of(Op.class, TypeDef.class, AttrDef.class).noneMatch(kind -> has(type, kind))
            && methods.stream().anyMatch(Families::isDeclaring);
    if (!extensible) {
      return Optional.empty();
    }
    Map<String, String> docs = new LinkedHashMap<>();
    methods.forEach(
        method -> docs.putIfAbsent(method.getSimpleName().toString(), mirrors.doc(method)));
    return Optional.of(new Family(type, holder(type), mirrors.doc(type), docs));
  }

  private static boolean has(Element element, Class<? extends Annotation> annotation) {
    return element.getAnnotation(annotation) != null;
  }

  static boolean isDeclaring(ExecutableElement method) {
    return has(method, Verify.class)
        || MemberReader.ROLES.stream().anyMatch(role -> has(method, role));
  }

  static List<ExecutableElement> instanceMethods(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(
            method ->
                Collections.disjoint(
                    method.getModifiers(), Set.of(Modifier.STATIC, Modifier.PRIVATE)))
        .toList();
  }

  /** Returns the record of a family that was compiled earlier. */
  static Optional<Applied> recordOf(TypeElement type, Mirrors mirrors) {
    if (mirrors.inSource().test(type)) {
      return Optional.empty();
    }
    return Optional.ofNullable(mirrors.elements().getTypeElement(holder(type).canonicalName()))
        .flatMap(holder -> Applied.find(holder, Recorded.class));
  }

  private static ClassName holder(TypeElement type) {
    ClassName name = ClassName.get(type);
    return Names.implementation(name).peerClass(String.join("", name.simpleNames()) + "Recorded");
  }
}
