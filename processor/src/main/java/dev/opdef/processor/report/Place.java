package dev.opdef.processor.report;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Where the compiler should point: an element, and if known its annotation and a value in that. */
public record Place(
    Element element, @Nullable AnnotationMirror annotation, @Nullable AnnotationValue value) {
  public static Place of(Element element) {
    return new Place(element, null, null);
  }
}
