package dev.opdef.tools.internal.ods.cpp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads calls, operators, lists in braces, and lambdas that only return a value. */
final class ExpressionParser {
  private static final int MAX_DEPTH = 200;

  private static final Pattern TOKEN =
      Pattern.compile(
          "\\G(?:\\s|/\\*.*?\\*/)*+"
              + "(\\d[\\d.]*+[eE][-+]\\w++|\\d[\\w.]*+|[\\w$:]++|\"(?:[^\"\\\\]|\\\\.)*+\"|&&|\\|\\||[=!<>]=|->|\\S)",
          Pattern.DOTALL);

  /** The binary operators, from the loosest to the tightest. */
  private static final List<Set<String>> OPERATORS =
      List.of(
          Set.of("||"),
          Set.of("&&"),
          Set.of("|"),
          Set.of("&"),
          Set.of("==", "!="),
          Set.of("<", "<=", ">", ">="),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));

  private static final class Unreadable extends Exception {
    private static final long serialVersionUID = 1;
  }

  private final List<String> tokens;
  private final Map<String, Expression> holes;
  private int next;
  private int depth;

  private ExpressionParser(String text, Map<String, Expression> holes) {
    this.holes = holes;
    tokens = TOKEN.matcher(text).results().map(match -> match.group(1)).toList();
  }

  /** Reads a text in which some names stand for expressions that were read before. */
  static Optional<Expression> parse(String text, Map<String, Expression> holes) {
    ExpressionParser parser = new ExpressionParser(text, holes);
    try {
      Expression expression = parser.binary(0);
      return parser.next == parser.tokens.size() ? Optional.of(expression) : Optional.empty();
    } catch (Unreadable e) {
      return Optional.empty();
    }
  }

  private Expression binary(int level) throws Unreadable {
    if (level == OPERATORS.size()) {
      return unary();
    }
    Expression left = binary(level + 1);
    while (OPERATORS.get(level).contains(peek(0))) {
      left = Expression.of(take(), left, binary(level + 1));
    }
    return left;
  }

  private Expression unary() throws Unreadable {
    if (++depth > MAX_DEPTH) {
      throw new Unreadable();
    }
    Expression expression =
        Set.of("!", "-", "~").contains(peek(0))
            ? Expression.of(take(), unary())
            : suffixes(primary());
    depth--;
    return expression;
  }

  private Expression suffixes(Expression start) throws Unreadable {
    Expression value = start;
    while (true) {
      if (accept(".") || accept("->")) {
        value = call(List.of(value));
      } else if (accept("[")) {
        value = Expression.of(Expression.SUBSCRIPT, value, binary(0));
        expect("]");
      } else if (value.name().equals(Expression.LAMBDA) && accept("(")) {
        value = value.applyTo(list(")").stream().findFirst().orElse(Expression.SELF));
      } else {
        return value;
      }
    }
  }

  private Expression primary() throws Unreadable {
    if (accept("(")) {
      Expression inner = binary(0);
      expect(")");
      return inner;
    }
    if (accept("{")) {
      return new Expression(Expression.BRACES, List.of(), list("}"));
    }
    return accept("[") ? lambda() : call(List.of());
  }

  private Expression lambda() throws Unreadable {
    accept("&");
    expect("]");
    List<String> parameter = List.of();
    if (accept("(")) {
      while (!accept(")")) {
        parameter = List.of(take());
      }
    }
    expect("{");
    expect("return");
    Expression body = binary(0);
    expect(";");
    expect("}");
    return new Expression(Expression.LAMBDA, parameter, List.of(body));
  }

  private Expression call(List<Expression> receiver) throws Unreadable {
    String name = take();
    if (!name.matches("(?s)[\\w$\"].*|::.+")) {
      throw new Unreadable();
    }
    Expression filling = holes.get(name);
    if (filling != null) {
      return filling;
    }
    List<String> types = typeArguments();
    List<Expression> arguments = new ArrayList<>(receiver);
    if (accept("(")) {
      arguments.addAll(list(")"));
    } else if (!types.isEmpty()) {
      arguments.add(primary());
    }
    return new Expression(CppNames.plain(name), types, List.copyOf(arguments));
  }

  /** Reads names in angle brackets, unless the first bracket turns out to be a comparison. */
  private List<String> typeArguments() {
    List<String> types = new ArrayList<>();
    int length = 0;
    while (peek(length).equals(length == 0 ? "<" : ",") && peek(length + 1).matches("[\\w:]+")) {
      types.add(peek(length + 1));
      length += 2;
    }
    if (length == 0 || !peek(length).equals(">") || !Set.of("(", "{").contains(peek(length + 1))) {
      return List.of();
    }
    next += length + 1;
    return List.copyOf(types);
  }

  private List<Expression> list(String close) throws Unreadable {
    List<Expression> elements = new ArrayList<>();
    while (!accept(close)) {
      if (!elements.isEmpty()) {
        expect(",");
      }
      elements.add(binary(0));
    }
    return List.copyOf(elements);
  }

  private String peek(int ahead) {
    return next + ahead < tokens.size() ? tokens.get(next + ahead) : "";
  }

  private String take() throws Unreadable {
    if (next == tokens.size()) {
      throw new Unreadable();
    }
    return tokens.get(next++);
  }

  private boolean accept(String token) {
    boolean found = peek(0).equals(token);
    next += found ? 1 : 0;
    return found;
  }

  private void expect(String token) throws Unreadable {
    if (!accept(token)) {
      throw new Unreadable();
    }
  }
}
