package dev.opdef.cli.run;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.stream.Collectors;

/** The errors about data that do not suit a function. */
final class Mismatch {
  private Mismatch() {}

  static DiagnosticException at(FunctionLikeOp function, String message) {
    return new DiagnosticException(Diagnostic.error(function.location(), message));
  }

  static DiagnosticException ofCount(
      FunctionLikeOp function, String verb, List<Type> types, String option, int given) {
    return at(
        function,
        "@%s %s (%s), and so needs %s of %s, but got %s"
            .formatted(
                function.symName(),
                verb,
                types.stream().map(Type::toString).collect(Collectors.joining(", ")),
                types.size(),
                option,
                given));
  }
}
