package dev.opdef.processor.read;

import dev.opdef.processor.report.Place;
import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * One use of an annotation, with the defaults of its elements filled in.
 *
 * @param place where its mistakes are shown
 */
record Applied(TypeElement type, Map<String, AnnotationValue> values, Place place) {
  /**
   * Returns the annotations on {@code element}, with repeated ones taken out of their container.
   */
  static List<Applied> on(Element element) {
    List<Applied> all = new ArrayList<>();
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().getKind() == TypeKind.ERROR) {
        // A jar may carry annotations that only its own build could see. Source waits for its own.
        continue;
      }
      Applied applied = of(mirror, new Place(element, mirror, null));
      if (isContainer(mirror)) {
        for (AnnotationValue each : applied.list("value")) {
          all.add(of((AnnotationMirror) each.getValue(), new Place(element, mirror, each)));
        }
      } else {
        all.add(applied);
      }
    }
    return all;
  }

  static Optional<Applied> find(Element element, Class<? extends Annotation> annotation) {
    return last(on(element), annotation);
  }

  static Optional<Applied> last(List<Applied> all, Class<? extends Annotation> annotation) {
    for (int i = all.size() - 1; i >= 0; i--) {
      if (all.get(i).is(annotation)) {
        return Optional.of(all.get(i));
      }
    }
    return Optional.empty();
  }

  static Applied of(AnnotationMirror mirror, Place place) {
    TypeElement type = (TypeElement) mirror.getAnnotationType().asElement();
    return new Applied(type, new ElementValues(type, mirror.getElementValues()), place);
  }

  /** Returns the use that a class literal of an annotation stands for. */
  static Applied withDefaults(TypeElement type, Place place) {
    return new Applied(type, new ElementValues(type, Map.of()), place);
  }

  private static boolean isContainer(AnnotationMirror mirror) {
    Element container = mirror.getAnnotationType().asElement();
    for (AnnotationValue value : mirror.getElementValues().values()) {
      if (value.getValue() instanceof List<?> list
          && !list.isEmpty()
          && ((AnnotationValue) list.get(0)).getValue() instanceof AnnotationMirror first
          && find(first.getAnnotationType().asElement(), Repeatable.class)
              .filter(repeatable -> repeatable.typeElement("value").equals(container))
              .isPresent()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the annotations that this one carries, whose mistakes are shown at this use. */
  List<Applied> carried() {
    if (type.getQualifiedName().toString().startsWith("java.")) {
      return List.of();
    }
    return on(type).stream().map(meta -> new Applied(meta.type, meta.values, place)).toList();
  }

  boolean is(Class<? extends Annotation> annotation) {
    return type.getQualifiedName().contentEquals(annotation.getCanonicalName());
  }

  /** Returns whether this use, written on an element, gives a value that it could leave out. */
  boolean states(String element) {
    AnnotationMirror mirror = place.annotation();
    return mirror != null
        && mirror.getElementValues().keySet().stream()
            .anyMatch(method -> method.getSimpleName().contentEquals(element));
  }

  String name() {
    return "@" + type.getSimpleName();
  }

  AnnotationValue value(String element) {
    AnnotationValue value = values.get(element);
    if (value == null) {
      // The compiler reports an element that is left out, so there is nothing to add.
      throw new MissingTypeException("the element '" + element + "' of " + name());
    }
    return value;
  }

  <T> T get(String element, Class<T> valueClass) {
    return as(value(element), valueClass);
  }

  <T> T as(AnnotationValue value, Class<T> valueClass) {
    Object raw = value.getValue();
    boolean unresolved =
        "<error>".equals(raw)
            || (raw instanceof TypeMirror named && named.getKind() == TypeKind.ERROR);
    if (unresolved || !valueClass.isInstance(raw)) {
      throw new MissingTypeException("a value of " + name());
    }
    return valueClass.cast(raw);
  }

  String string(String element) {
    return get(element, String.class);
  }

  int integer(String element) {
    return get(element, Number.class).intValue();
  }

  boolean flag(String element) {
    return get(element, Boolean.class);
  }

  TypeElement typeElement(String element) {
    return typeElement(value(element));
  }

  TypeElement typeElement(AnnotationValue value) {
    if (as(value, TypeMirror.class) instanceof DeclaredType declared) {
      return (TypeElement) declared.asElement();
    }
    throw new MissingTypeException(
        "a class, in place of the primitive or array in " + name() + ",");
  }

  List<AnnotationValue> list(String element) {
    return elementsOf(value(element));
  }

  static List<AnnotationValue> elementsOf(AnnotationValue value) {
    return value.getValue() instanceof List<?> list
        ? list.stream().map(AnnotationValue.class::cast).toList()
        : List.of(value);
  }

  List<String> strings(String element) {
    return list(element).stream().map(each -> as(each, String.class)).toList();
  }

  Place place(String element) {
    return values.containsKey(element) ? place(value(element)) : place;
  }

  /** Returns the place of one of this use's values, where the compiler can point at it. */
  Place place(AnnotationValue value) {
    AnnotationMirror mirror = place.annotation();
    boolean direct = mirror != null && mirror.getAnnotationType().asElement().equals(type);
    return direct ? new Place(place.element(), mirror, value) : place;
  }
}
