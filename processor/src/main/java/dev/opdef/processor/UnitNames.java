package dev.opdef.processor;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.internal.ClassFile;
import dev.opdef.processor.emit.ProviderEmitter;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.read.CompiledFiles;
import dev.opdef.processor.read.Mirrors;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/**
 * Keeps a unit's classes from hiding those of another compilation in the same package, as the tests
 * of a dialect would: after {@code Toy} come {@code ToyExtra}, {@code ToyExtra2} and so on.
 */
final class UnitNames {
  private final Mirrors mirrors;
  private final List<String> implementations;
  private final Set<ClassName> earlierProviders;

  /**
   * Makes the names for the declarations among {@code types}.
   *
   * @param earlierProviders the providers that earlier rounds have written
   */
  UnitNames(Mirrors mirrors, List<TypeElement> types, Set<ClassName> earlierProviders) {
    this.mirrors = mirrors;
    implementations =
        types.stream()
            .map(type -> Names.implementation(ClassName.get(type)).reflectionName())
            .toList();
    this.earlierProviders = Set.copyOf(earlierProviders);
  }

  /** Returns what the names of a unit's classes start with. */
  String stem(String packageName, String javaName) {
    String stem = javaName;
    for (int number = 1; isTaken(packageName, stem); number++) {
      stem = javaName + "Extra" + (number == 1 ? "" : number);
    }
    return stem;
  }

  private boolean isTaken(String packageName, String stem) {
    ClassName provider = ProviderEmitter.name(packageName, stem);
    return earlierProviders.contains(provider)
        || (mirrors.elements().getTypeElement(provider.canonicalName()) != null
            && !isEarlierBuild(provider, ClassName.get(packageName, stem + "Attributes")));
  }

  /** Of the enums that have no name, only the factory of attributes knows. */
  private boolean isEarlierBuild(ClassName provider, ClassName attributes) {
    CompiledFiles files = mirrors.files();
    if (files.isInOutput(StandardLocation.CLASS_OUTPUT, provider, ".class")) {
      return true;
    }
    List<ClassFile> compiled =
        Stream.of(provider, attributes).flatMap(name -> files.classFile(name).stream()).toList();
    return compiled.isEmpty()
        ? files.isInOutput(StandardLocation.SOURCE_OUTPUT, provider, ".java")
        : compiled.stream().anyMatch(file -> implementations.stream().anyMatch(file::names));
  }
}
