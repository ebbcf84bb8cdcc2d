package dev.opdef.processor.source;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.TypeElement;

/**
 * A top-level class that is to be written.
 *
 * @param isApi whether users may call it, and not only generated code
 * @param origins the declarations that it is made from
 */
public record GeneratedClass(
    String packageName, TypeSpec type, boolean isApi, List<TypeElement> origins) {
  /** Returns a class that users call. */
  public static GeneratedClass api(String packageName, TypeSpec type, List<TypeElement> origins) {
    return new GeneratedClass(packageName, type, /* isApi= */ true, origins);
  }

  /** Returns a class that is left out of the Javadoc. */
  public static GeneratedClass hidden(
      String packageName, TypeSpec type, List<TypeElement> origins) {
    return new GeneratedClass(packageName, type, /* isApi= */ false, origins);
  }

  public ClassName name() {
    return ClassName.get(packageName, Objects.requireNonNull(type.name()));
  }
}
