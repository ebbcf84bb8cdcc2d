package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Checks that a module declares its providers: on the module path, the service file is not read. On
 * the class path such a jar works, so this is a warning.
 */
public final class ModuleServices {
  private final Elements elements;
  private final Predicate<Element> inSource;
  private final Reporter reporter;

  public ModuleServices(Elements elements, Predicate<Element> inSource, Reporter reporter) {
    this.elements = elements;
    this.inSource = inSource;
    this.reporter = reporter;
  }

  /** Checks the module of each provider that has been generated. */
  public void check(ClassName service, Set<ClassName> providers) {
    Map<ModuleElement, Set<String>> byModule = new LinkedHashMap<>();
    for (ClassName provider : providers) {
      TypeElement type = elements.getTypeElement(provider.canonicalName());
      ModuleElement module = type == null ? null : elements.getModuleOf(type);
      if (module != null && !module.isUnnamed() && inSource.test(module)) {
        byModule
            .computeIfAbsent(module, key -> new LinkedHashSet<>())
            .add(provider.canonicalName());
      }
    }
    byModule.forEach((module, generated) -> check(service.canonicalName(), module, generated));
  }

  private void check(String service, ModuleElement module, Set<String> generated) {
    List<String> declared =
        ElementFilter.providesIn(module.getDirectives()).stream()
            .filter(provides -> provides.getService().getQualifiedName().contentEquals(service))
            .flatMap(provides -> provides.getImplementations().stream())
            .map(provider -> provider.getQualifiedName().toString())
            .toList();
    Set<String> all = new LinkedHashSet<>(declared);
    if (all.addAll(generated)) {
      reporter.warning(
          Mistake.MISSING_PROVIDES,
          Place.of(module),
          String.format(
              "on the module path, no context will find %s; %s:\nprovides %s with %s;",
              declared.isEmpty() ? "this module's declarations" : "all of its declarations",
              declared.isEmpty() ? "add this line" : "change the line to",
              service,
              String.join(", ", all)));
    }
  }
}
