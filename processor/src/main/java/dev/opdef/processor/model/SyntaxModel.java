package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.format.FormatSource;
import java.util.List;

/** How an op, a type or an attribute is written. */
public sealed interface SyntaxModel {
  /** An op that has only the generic form. */
  record Generic() implements SyntaxModel {}

  /** A parser and printer that are written by hand; {@code lossless} if their author says so. */
  record HandWritten(ClassName javaType, boolean lossless) implements SyntaxModel {}

  /**
   * A format.
   *
   * @param steps how the parser learns the types that the format does not spell
   * @param infersResults whether the result types are left to the op's {@link Inference}
   */
  record Formatted(
      FormatSource source,
      List<FormatElement> elements,
      List<TypeStep> steps,
      boolean infersResults)
      implements SyntaxModel {}
}
