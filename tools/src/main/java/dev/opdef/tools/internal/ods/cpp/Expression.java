package dev.opdef.tools.internal.ods.cpp;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A C++ expression as a tree of calls. A method's receiver is its first argument, an operator is a
 * call of its mark, and a name or a literal is a call without arguments.
 *
 * @param name without the namespaces {@code mlir} and {@code llvm}
 * @param types the arguments in angle brackets, or the parameter of a lambda
 */
public record Expression(String name, List<String> types, List<Expression> arguments) {
  /** What a predicate is about. */
  public static final Expression SELF = of("$_self");

  /** The name of a list in braces. */
  public static final String BRACES = "{}";

  /** The name of a subscript. */
  public static final String SUBSCRIPT = "[]";

  /** The name of a lambda, whose one argument is what it returns. */
  public static final String LAMBDA = "[](){}";

  /** The name of what could not be read, whose one type is its text. */
  public static final String UNREAD = "?";

  public static Expression of(String name, Expression... arguments) {
    return new Expression(name, List.of(), List.of(arguments));
  }

  /** Reads an expression. One that is beyond this little C++ is {@link #UNREAD}. */
  public static Expression parse(String text) {
    return ExpressionParser.parse(text, Map.of())
        .orElseGet(() -> new Expression(UNREAD, List.of(text), List.of()));
  }

  public boolean is(String called, int argumentCount) {
    return name.equals(called) && arguments.size() == argumentCount;
  }

  public Expression argument(int index) {
    return arguments.get(index);
  }

  /** Returns the name without any namespace or class. */
  public String lastName() {
    return name.substring(name.lastIndexOf(':') + 1);
  }

  /** Returns whether this views its argument as a class of types or attributes. */
  public boolean isCast() {
    return (is("cast", 1) || is("dyn_cast", 1)) && types.size() == 1;
  }

  /** Returns the value of an integer literal, which may have a sign or a cast. */
  public Optional<Long> number() {
    if (is("static_cast", 1)) {
      return argument(0).number();
    }
    if (is("-", 1)) {
      return argument(0).number().map(value -> -value);
    }
    try {
      return Optional.of(Long.decode(name.replaceFirst("(?i)[ul]+$", "")));
    } catch (NumberFormatException notANumber) {
      return Optional.empty();
    }
  }

  /** Returns the value of a string literal that has no escapes. */
  public Optional<String> string() {
    return name.matches("\"[^\\\\]*\"")
        ? Optional.of(name.substring(1, name.length() - 1))
        : Optional.empty();
  }

  /** Returns the integers of a list in braces, which may be wrapped in an {@code ArrayRef}. */
  public Optional<List<Long>> numbers() {
    if (is("ArrayRef", 1) || is("SmallVector", 1)) {
      return argument(0).numbers();
    }
    List<Long> numbers = arguments.stream().flatMap(each -> each.number().stream()).toList();
    return name.equals(BRACES) && numbers.size() == arguments.size()
        ? Optional.of(numbers)
        : Optional.empty();
  }

  /** Returns what a lambda gives for an argument. */
  public Expression applyTo(Expression value) {
    return types.isEmpty() ? argument(0) : argument(0).replace(of(types.get(0)), value);
  }

  public Expression replace(Expression old, Expression replacement) {
    if (name.equals(LAMBDA) && types.contains(old.name())) {
      return this;
    }
    return equals(old)
        ? replacement
        : new Expression(
            name, types, arguments.stream().map(each -> each.replace(old, replacement)).toList());
  }

  /** Returns this and all that is in it, from left to right as an operator's text would go. */
  public Stream<Expression> walk() {
    Stream<Expression> first = arguments.stream().limit(1).flatMap(Expression::walk);
    Stream<Expression> rest = arguments.stream().skip(1).flatMap(Expression::walk);
    return Stream.concat(Stream.concat(first, Stream.of(this)), rest);
  }
}
