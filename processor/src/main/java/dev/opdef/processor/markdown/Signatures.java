package dev.opdef.processor.markdown;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Shows generated methods as a caller sees them. */
final class Signatures {
  private static final Pattern PACKAGE = Pattern.compile("\\b(?:[a-z_][\\w$]*\\.)+(?=[A-Z])");
  private static final int WIDTH = 96;

  private Signatures() {}

  /** Returns the methods of {@code owner}, without an overload that only has a list for varargs. */
  static String of(ClassName owner, List<MethodSpec> methods) {
    StringJoiner lines = new StringJoiner("\n");
    MethodSpec previous = null;
    for (MethodSpec method : methods) {
      if (previous == null || !isTwin(previous, method)) {
        lines.add(signature(owner, method));
      }
      previous = method;
    }
    return lines.toString();
  }

  private static boolean isTwin(MethodSpec first, MethodSpec second) {
    return first.varargs()
        && first.name().equals(second.name())
        && names(first).equals(names(second));
  }

  private static List<String> names(MethodSpec method) {
    return method.parameters().stream().map(ParameterSpec::name).toList();
  }

  private static String signature(ClassName owner, MethodSpec method) {
    List<String> parameters = new ArrayList<>();
    for (ParameterSpec parameter : method.parameters()) {
      String type = simple(parameter.type(), owner);
      boolean row = method.varargs() && parameters.size() == method.parameters().size() - 1;
      parameters.add((row ? type.replaceFirst("\\[]$", "...") : type) + " " + parameter.name());
    }
    boolean chains = method.returnType().equals(owner);
    String start =
        (chains ? "  " : simple(method.returnType(), owner) + " " + owner.simpleName())
            + "."
            + method.name()
            + "(";
    String line = start + String.join(", ", parameters) + ")";
    return line.length() <= WIDTH
        ? line
        : start + "\n    " + String.join(",\n    ", parameters) + ")";
  }

  private static String simple(TypeName type, ClassName owner) {
    String text = type.toString().replace(owner.topLevelClassName().canonicalName() + ".", "");
    return PACKAGE.matcher(text).replaceAll("");
  }
}
