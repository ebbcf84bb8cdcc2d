package dev.opdef.processor.source;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** The classes that the code of one module can name. */
final class VisibleClasses {
  private final Elements elements;
  private final Optional<ModuleElement> module;
  private final Map<String, Optional<TypeElement>> known = new HashMap<>();

  /** Looks from {@code module}, which is absent if the compilation knows no modules. */
  VisibleClasses(Elements elements, Optional<ModuleElement> module) {
    this.elements = elements;
    this.module = module;
  }

  Optional<TypeElement> find(String canonicalName) {
    return known.computeIfAbsent(
        canonicalName,
        name ->
            Optional.ofNullable(
                module.isPresent()
                    ? elements.getTypeElement(module.get(), name)
                    : elements.getTypeElement(name)));
  }
}
