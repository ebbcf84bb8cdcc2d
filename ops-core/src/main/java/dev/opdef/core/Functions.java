package dev.opdef.core;

import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the function or graph to run. Both methods also look into nested modules. */
public final class Functions {
  private Functions() {}

  /**
   * Returns the one named {@code main}; or else the only one with a body, or the only such one that
   * is not private.
   *
   * @throws DiagnosticException if there is no such function
   */
  public static FunctionLikeOp entry(Operation root) {
    List<FunctionLikeOp> defined = all(root).filter(each -> !each.isDeclaration()).toList();
    List<Predicate<FunctionLikeOp>> preferences =
        List.of(each -> each.symName().equals("main"), each -> true, Functions::isVisible);
    for (Predicate<FunctionLikeOp> preferred : preferences) {
      List<FunctionLikeOp> found = defined.stream().filter(preferred).toList();
      if (found.size() == 1) {
        return found.get(0);
      }
    }
    throw error(
        root,
        defined.isEmpty()
            ? "there is no function with a body to run"
            : "name the entry, one of " + listed(defined, root));
  }

  /**
   * Returns the one with a name. Where that is ambiguous, the names of the modules around it come
   * first, as in {@code outer::inner::f}. Each name may have its {@code @}.
   *
   * @throws DiagnosticException if there is none, or more than one
   */
  public static FunctionLikeOp named(Operation root, String name) {
    String path = name.replaceAll("(^|::)@", "$1");
    List<FunctionLikeOp> all = all(root).toList();
    List<FunctionLikeOp> found =
        all.stream().filter(each -> path(each, root).equals(path)).toList();
    if (found.isEmpty()) {
      found = all.stream().filter(each -> path(each, root).endsWith("::" + path)).toList();
    }
    if (found.size() > 1) {
      throw error(root, "'" + name + "' may be any of " + listed(found, root));
    } else if (found.isEmpty()) {
      throw error(
          root,
          "no function is named '%s'; there %s"
              .formatted(
                  name,
                  all.isEmpty()
                      ? "is none"
                      : (all.size() == 1 ? "is " : "are ") + listed(all, root)));
    }
    return found.get(0);
  }

  private static Stream<FunctionLikeOp> all(Operation op) {
    if (op instanceof FunctionLikeOp function) {
      return Stream.of(function);
    }
    return op.regions().stream()
        .filter(region -> op.has(SymbolTable.class) && !region.isEmpty())
        .flatMap(region -> region.entry().operations().stream())
        .flatMap(Functions::all);
  }

  private static boolean isVisible(FunctionLikeOp function) {
    return !(function.attribute("sym_visibility").orElse(null) instanceof StringAttribute visibility
        && visibility.value().equals("private"));
  }

  private static String path(FunctionLikeOp function, Operation root) {
    Deque<String> names = new ArrayDeque<>(List.of(function.symName()));
    for (Operation op = function; !op.equals(root); ) {
      op = op.parentOp().orElseThrow();
      if (!op.equals(root)) {
        Symbols.nameOf(op).ifPresent(names::addFirst);
      }
    }
    return String.join("::", names);
  }

  private static String listed(List<FunctionLikeOp> functions, Operation root) {
    int shown = 10;
    return functions.stream()
        .limit(shown)
        .map(each -> "'" + path(each, root) + "'")
        .collect(Collectors.joining(", ", "", functions.size() > shown ? ", ..." : ""));
  }

  private static DiagnosticException error(Operation root, String message) {
    return new DiagnosticException(Diagnostic.error(root.location(), message));
  }
}
