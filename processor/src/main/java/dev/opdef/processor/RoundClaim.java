package dev.opdef.processor;

import dev.opdef.processor.read.OwnAnnotations;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Generated;
import javax.annotation.processing.Processor;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.element.TypeElement;

/**
 * Decides when to claim a round's annotations, of which javac's lint wants none left over.
 *
 * <p>Users' traits have any name, so the processor supports {@code *} and can claim only all or
 * nothing. Once all is claimed, javac starts no further processor in that round.
 */
final class RoundClaim {
  private RoundClaim() {}

  /** Returns whether claiming is needed, and takes nothing from a processor that is known. */
  static boolean mayClaim(Set<? extends TypeElement> annotations) {
    List<? extends TypeElement> linted =
        annotations.stream().filter(each -> !name(each).startsWith("java.")).toList();
    return !linted.isEmpty()
        && linted.stream().allMatch(each -> comesAlong(name(each)) || OwnAnnotations.isOwn(each))
        && !isWantedLater(annotations);
  }

  private static boolean comesAlong(String annotation) {
    return annotation.equals(Generated.class.getName()) || annotation.startsWith("org.jspecify.");
  }

  private static boolean isWantedLater(Set<? extends TypeElement> annotations) {
    try {
      return ServiceLoader.load(Processor.class, OpdefProcessor.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::type)
          .dropWhile(processor -> !processor.equals(OpdefProcessor.class))
          .skip(1)
          .anyMatch(later -> annotations.stream().anyMatch(each -> maySupport(later, name(each))));
    } catch (ServiceConfigurationError | LinkageError broken) {
      // The compiler reports such a processor, if it is left to reach it.
      return true;
    }
  }

  private static boolean maySupport(Class<? extends Processor> processor, String annotation) {
    SupportedAnnotationTypes supported = processor.getAnnotation(SupportedAnnotationTypes.class);
    return supported == null
        || Stream.of(supported.value())
            .map(pattern -> pattern.substring(pattern.indexOf('/') + 1))
            .anyMatch(
                pattern ->
                    pattern.endsWith("*")
                        ? annotation.startsWith(pattern.substring(0, pattern.length() - 1))
                        : annotation.equals(pattern));
  }

  private static String name(TypeElement annotation) {
    return annotation.getQualifiedName().toString();
  }
}
