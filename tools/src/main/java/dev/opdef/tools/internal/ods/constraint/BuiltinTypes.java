package dev.opdef.tools.internal.ods.constraint;

import dev.opdef.tools.internal.ods.cpp.CppNames;
import dev.opdef.tools.internal.ods.cpp.Expression;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.scope.BuiltinClasses;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Works out the text of the builtin type that some C++ builds. */
public final class BuiltinTypes {
  private static final Pattern BUILDER_METHOD = Pattern.compile("get(\\w+)Type");

  private BuiltinTypes() {}

  /** Returns the text of the type that a constraint's {@code builderCall} builds. */
  public static Optional<String> builtBy(Def constraint) {
    return text(Expression.parse(constraint.string("builderCall")));
  }

  static Optional<String> text(Expression cpp) {
    Matcher shorthand = BUILDER_METHOD.matcher(cpp.name());
    boolean ofBuilder = !cpp.arguments().isEmpty() && cpp.argument(0).name().equals("$_builder");
    if (!ofBuilder && !cpp.name().endsWith("::get")) {
      return Optional.empty();
    }
    String name =
        shorthand.matches()
            ? shorthand.group(1)
            : CppNames.plain(constructedClass(cpp)).replaceFirst("Type$", "");
    List<Expression> arguments = withoutContext(cpp);
    if (arguments.isEmpty()) {
      return name.matches("Index|None|I\\d+")
          ? Optional.of(name.toLowerCase(Locale.ROOT))
          : BuiltinClasses.floatType(name);
    }
    return switch (name + "/" + arguments.size()) {
      case "Integer/1" -> arguments.get(0).number().map(width -> "i" + width);
      case "Integer/2" ->
          arguments
              .get(0)
              .number()
              .flatMap(width -> signedness(arguments.get(1)).map(prefix -> prefix + width));
      case "Complex/1" -> text(arguments.get(0)).map(element -> "complex<" + element + ">");
      case "Vector/2" -> shaped("vector", arguments);
      case "RankedTensor/2" -> shaped("tensor", arguments);
      default -> Optional.empty();
    };
  }

  private static Optional<String> signedness(Expression cpp) {
    return Optional.ofNullable(
        Map.of("true", "si", "Signed", "si", "false", "ui", "Unsigned", "ui", "Signless", "i")
            .get(cpp.lastName()));
  }

  private static Optional<String> shaped(String keyword, List<Expression> arguments) {
    return arguments
        .get(0)
        .numbers()
        .map(sizes -> sizes.stream().map(size -> size + "x").collect(Collectors.joining()))
        .flatMap(
            shape -> text(arguments.get(1)).map(element -> keyword + "<" + shape + element + ">"));
  }

  /** Returns the X of {@code X::get(...)} or {@code builder.getType<X>(...)}. */
  static String constructedClass(Expression cpp) {
    return cpp.types().isEmpty() ? cpp.name().replaceFirst("::get$", "") : cpp.types().get(0);
  }

  /** Returns the arguments but for the builder and the context, which Java has no need of. */
  static List<Expression> withoutContext(Expression cpp) {
    return cpp.arguments().stream()
        .filter(each -> !Set.of("$_builder", "$_ctxt", "getContext").contains(each.name()))
        .toList();
  }
}
