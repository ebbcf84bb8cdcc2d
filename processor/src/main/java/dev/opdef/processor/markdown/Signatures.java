package dev.opdef.processor.markdown;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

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

  /** Returns a method that is called in a chain, such as {@code .pad(long...)}. */
  static String call(MethodSpec method) {
    return IntStream.range(0, method.parameters().size())
        .mapToObj(position -> simple(parameterType(method, position)))
        .collect(Collectors.joining(", ", "." + method.name() + "(", ")"));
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
      String type = parameterType(method, parameters.size());
      parameters.add(
          simple(type.replace(owner.canonicalName() + ".", "")) + " " + parameter.name());
    }
    String receiver = method.modifiers().contains(Modifier.STATIC) ? owner.simpleName() + "." : "";
    String start = simple(method.returnType()) + " " + receiver + method.name() + "(";
    String line = start + String.join(", ", parameters) + ")";
    return line.length() <= WIDTH
        ? line
        : start + "\n    " + String.join(",\n    ", parameters) + ")";
  }

  private static String parameterType(MethodSpec method, int position) {
    String type = method.parameters().get(position).type().toString();
    boolean row = method.varargs() && position == method.parameters().size() - 1;
    return row ? type.replaceFirst("\\[]$", "...") : type;
  }

  static String simple(TypeName type) {
    return simple(type.toString());
  }

  private static String simple(String type) {
    return PACKAGE.matcher(type).replaceAll("");
  }
}
