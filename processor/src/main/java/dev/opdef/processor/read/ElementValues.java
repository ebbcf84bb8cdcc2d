package dev.opdef.processor.read;

import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * The values of one use of an annotation, defaults too, sorted by name. They are gathered when
 * first wanted, since most uses are only asked which annotation they are.
 */
final class ElementValues extends AbstractMap<String, AnnotationValue> {
  private final TypeElement annotation;
  private final Map<? extends ExecutableElement, ? extends AnnotationValue> stated;
  private @Nullable Map<String, AnnotationValue> all;

  ElementValues(
      TypeElement annotation, Map<? extends ExecutableElement, ? extends AnnotationValue> stated) {
    this.annotation = annotation;
    this.stated = stated;
  }

  private Map<String, AnnotationValue> all() {
    if (all == null) {
      Map<String, AnnotationValue> values = new TreeMap<>();
      for (ExecutableElement method : ElementFilter.methodsIn(annotation.getEnclosedElements())) {
        if (method.getDefaultValue() != null) {
          values.put(method.getSimpleName().toString(), method.getDefaultValue());
        }
      }
      stated.forEach((method, value) -> values.put(method.getSimpleName().toString(), value));
      all = values;
    }
    return all;
  }

  @Override
  public @Nullable AnnotationValue get(Object name) {
    return all().get(name);
  }

  @Override
  public boolean containsKey(Object name) {
    return all().containsKey(name);
  }

  @Override
  public Set<Map.Entry<String, AnnotationValue>> entrySet() {
    return all().entrySet();
  }
}
