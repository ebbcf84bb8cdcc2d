package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Recorded;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.internal.GeneratedNames;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Names;
import java.lang.annotation.Annotation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Keeps, beside each family, what its heirs in other jars need: the member order and Javadoc that
 * its class file would forget, and the means to follow it when it changes.
 */
public final class Families {
  /**
   * What is recorded of one family.
   *
   * @param holder the class that carries the record
   * @param docs the Javadoc of each of its own methods, in source order
   * @param optionalAttributes those of its own attributes that may be absent
   */
  public record Family(
      TypeElement element,
      ClassName holder,
      String doc,
      Map<String, String> docs,
      List<String> facts,
      List<AttributeModel> optionalAttributes) {}

  private Families() {}

  /**
   * Returns the record of an interface that declarations in other jars may extend.
   *
   * @param quiet readers whose errors are dropped, since a family need not be whole by itself
   */
  static Optional<Family> read(TypeElement type, Readers quiet) {
    Mirrors mirrors = quiet.mirrors();
    if (type.getKind() != ElementKind.INTERFACE
        || Stream.of(Op.class, TypeDef.class, AttrDef.class).anyMatch(kind -> has(type, kind))) {
      return Optional.empty();
    }
    List<ExecutableElement> methods = instanceMethods(type);
    if (!usesLanguage(type)
        && Stream.of(Ir.OPERATION, Ir.TYPE, Ir.ATTRIBUTE)
            .noneMatch(root -> mirrors.extendsClass(type.asType(), root))) {
      return Optional.empty();
    }
    Map<String, String> docs = new LinkedHashMap<>();
    methods.forEach(
        method -> docs.putIfAbsent(method.getSimpleName().toString(), mirrors.doc(method)));
    return Optional.of(
        new Family(
            type,
            holder(type),
            mirrors.doc(type),
            docs,
            Facts.of(type, mirrors),
            optionalAttributes(type, quiet)));
  }

  private static boolean usesLanguage(TypeElement type) {
    return Stream.concat(Stream.of(type), instanceMethods(type).stream())
        .anyMatch(Facts::isAnnotated);
  }

  private static List<AttributeModel> optionalAttributes(TypeElement type, Readers quiet) {
    Hierarchy hierarchy = new Hierarchy(type, quiet.mirrors());
    return hierarchy.methods().stream()
        .filter(method -> type.equals(method.element().getEnclosingElement()))
        .filter(method -> method.find(Attr.class).isPresent())
        .flatMap(method -> new MemberReader(quiet, hierarchy, true).readAlone(method).stream())
        .flatMap(
            member ->
                member instanceof AttributeModel attribute ? Stream.of(attribute) : Stream.empty())
        .filter(AttributeModel::mayBeAbsent)
        .toList();
  }

  private static boolean has(Element element, Class<? extends Annotation> annotation) {
    return element.getAnnotation(annotation) != null;
  }

  static boolean isDeclaring(ExecutableElement method) {
    return has(method, Verify.class) || isMember(method);
  }

  static boolean isMember(ExecutableElement method) {
    return SlotFinder.ROLES.stream().anyMatch(role -> has(method, role));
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

  /** Returns the Javadoc of a method, which for another jar's family is in its record. */
  static String docOf(ExecutableElement method, Mirrors mirrors) {
    Applied record =
        recordOf((TypeElement) Objects.requireNonNull(method.getEnclosingElement()), mirrors)
            .orElse(null);
    int position =
        record == null ? -1 : record.strings("methods").indexOf(method.getSimpleName().toString());
    return record == null || position < 0
        ? mirrors.doc(method)
        : record.strings("docs").get(position);
  }

  private static ClassName holder(TypeElement type) {
    ClassName name = ClassName.get(type);
    return Names.implementation(name).peerClass(GeneratedNames.recordFor(name.simpleNames()));
  }
}
