package dev.opdef.tools.internal.ods.source;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.stream.Stream;

/** One use of an annotation, with the code of its elements. */
public record Use(JavaClass type, List<Element> elements) {
  /** An element, with the code of its value. */
  public record Element(String name, String code) {}

  public static Use of(JavaClass type) {
    return new Use(type, List.of());
  }

  public static Use of(Class<? extends Annotation> type) {
    return of(JavaClass.of(type));
  }

  public static Use of(Class<? extends Annotation> type, String valueCode) {
    return of(type).with("value", valueCode);
  }

  public Use with(String name, String code) {
    return new Use(
        type, Stream.concat(elements.stream(), Stream.of(new Element(name, code))).toList());
  }

  public Use withString(String name, String text) {
    return with(name, Literals.string(text));
  }

  /** Adds an element only if it is needed, which is where its default would be wrong. */
  public Use withIf(boolean needed, String name, String code) {
    return needed ? with(name, code) : this;
  }

  public boolean is(Class<? extends Annotation> annotation) {
    return type.equals(JavaClass.of(annotation));
  }

  List<String> arguments() {
    return elements.size() == 1 && elements.get(0).name().equals("value")
        ? List.of(elements.get(0).code())
        : elements.stream().map(each -> each.name() + " = " + each.code()).toList();
  }

  public String code() {
    return "@" + type + (elements.isEmpty() ? "" : "(" + String.join(", ", arguments()) + ")");
  }
}
