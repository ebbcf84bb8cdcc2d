package dev.opdef.tools.internal.ods.scope;

import dev.opdef.dsl.Default;
import dev.opdef.dsl.Dense;
import dev.opdef.tools.internal.ods.cpp.Expression;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Use;
import java.lang.invoke.MethodType;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a member holds its value in Java.
 *
 * @param boxed the code of its class
 * @param annotations those that the class needs beside it
 * @param defaults gives the text of a {@code @Default} for a value in C++, if there is one
 */
public record JavaValue(
    String boxed, List<Use> annotations, Function<Expression, Optional<String>> defaults) {
  public static final JavaValue BOOLEAN = of(Boolean.class, JavaValue::truth);
  public static final JavaValue BIG_INTEGER =
      of(BigInteger.class, cpp -> cpp.number().filter(number -> number >= 0).map(Object::toString));
  public static final JavaValue STRING = of(String.class, Expression::string);

  private static final Pattern DENSE_ARRAY =
      Pattern.compile("Dense(Bool|I8|I16|[IF]32|[IF]64)ArrayAttr");

  private static final Map<String, String> PRIMITIVES =
      Stream.of(
              Boolean.class,
              Byte.class,
              Short.class,
              Integer.class,
              Long.class,
              Float.class,
              Double.class)
          .collect(
              Collectors.toUnmodifiableMap(
                  box -> JavaClass.of(box).toString(),
                  box -> MethodType.methodType(box).unwrap().returnType().getName()));

  private static JavaValue of(Class<?> type, Function<Expression, Optional<String>> defaults) {
    return new JavaValue(JavaClass.of(type).toString(), List.of(), defaults);
  }

  /** Returns a value that can have no default. */
  public static JavaValue of(JavaClass type) {
    return new JavaValue(type.toString(), List.of(), cpp -> Optional.empty());
  }

  /** Returns the integer of Java that has a width, or else {@code long}. */
  public static JavaValue integer(long width) {
    Class<?> type =
        width == Byte.SIZE
            ? Byte.class
            : width == Short.SIZE
                ? Short.class
                : width == Integer.SIZE ? Integer.class : Long.class;
    long unused = type == Long.class ? 0 : Long.SIZE - width;
    return of(type, cpp -> cpp.number().map(number -> Long.toString(number << unused >> unused)));
  }

  public static JavaValue floating(long width) {
    return of(width == Float.SIZE ? Float.class : Double.class, cpp -> decimal(cpp, width));
  }

  /** Returns the list that a class such as {@code DenseI32ArrayAttr} is, if it is such a class. */
  public static Optional<JavaValue> denseArray(String cppClass) {
    Matcher dense = DENSE_ARRAY.matcher(cppClass);
    if (!dense.matches()) {
      return Optional.empty();
    }
    String kind = dense.group(1);
    long width = kind.equals("Bool") ? 1 : Long.parseLong(kind.substring(1));
    JavaValue list =
        (width == 1 ? BOOLEAN : kind.startsWith("F") ? floating(width) : integer(width)).list();
    return Optional.of(kind.matches("I32|I64") ? list : list.with(Use.of(Dense.class)));
  }

  private static Optional<String> truth(Expression cpp) {
    return cpp.number()
        .map(number -> Boolean.toString(number != 0))
        .or(() -> Optional.of(cpp.name()).filter(Set.of("true", "false")::contains));
  }

  private static Optional<String> decimal(Expression cpp, long width) {
    if (cpp.is("-", 1)) {
      return decimal(cpp.argument(0), width).map(text -> "-" + text);
    }
    // A float literal is rounded before it is widened.
    boolean widens = width != Float.SIZE && cpp.name().matches(".*[fF]");
    return Optional.of(cpp.name().replaceFirst("[fF]$", ""))
        .filter(text -> text.matches("\\d+(\\.\\d*)?([eE][-+]?\\d+)?"))
        .map(text -> widens ? Double.toString(Float.parseFloat(text)) : text);
  }

  /** Returns the code of the type that an accessor returns for a value that is always there. */
  public String javaType() {
    return PRIMITIVES.getOrDefault(boxed, boxed);
  }

  public String optionalType() {
    return JavaClass.generic(Optional.class, boxed);
  }

  public JavaValue with(List<Use> more) {
    return new JavaValue(
        boxed, Stream.concat(annotations.stream(), more.stream()).toList(), defaults);
  }

  public JavaValue with(Use annotation) {
    return with(List.of(annotation));
  }

  public boolean isList() {
    return boxed.startsWith(JavaClass.of(List.class).toString());
  }

  public JavaValue list() {
    return new JavaValue(JavaClass.generic(List.class, boxed), annotations, this::elements);
  }

  private Optional<String> elements(Expression cpp) {
    List<String> texts =
        cpp.arguments().stream()
            .flatMap(each -> defaults.apply(each).stream())
            .filter(text -> text.matches("[-\\w.]+"))
            .toList();
    return cpp.name().equals(Expression.BRACES) && texts.size() == cpp.arguments().size()
        ? Optional.of(String.join(", ", texts))
        : Optional.empty();
  }

  /** Returns the {@code @Default} for a value in C++. */
  public Optional<Use> defaultOf(String cpp) {
    return defaults
        .apply(Expression.parse(cpp))
        .map(text -> Use.of(Default.class, Literals.string(text)));
  }
}
