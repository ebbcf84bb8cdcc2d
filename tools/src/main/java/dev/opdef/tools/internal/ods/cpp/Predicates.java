package dev.opdef.tools.internal.ods.cpp;

import dev.opdef.tools.internal.ods.records.Def;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Puts a {@code Pred} record together into the one expression that MLIR would compile. */
public final class Predicates {
  private static final int MAX_DEPTH = 100;

  /** The name in a concatenation's text that stands for its child. */
  private static final String CHILD = "$_child";

  private Predicates() {}

  /**
   * Returns the predicate of a constraint or a trait. A leaf that cannot be read spoils no other.
   */
  public static Expression of(Def constraint) {
    return constraint
        .def("predicate")
        .map(pred -> read(pred, UnaryOperator.identity(), 0))
        .orElse(Expression.of("true"));
  }

  private static Expression read(Def pred, UnaryOperator<String> substitute, int depth) {
    if (depth > MAX_DEPTH) {
      throw pred.error("is nested more than " + MAX_DEPTH + " deep");
    }
    String kind = pred.def("kind").map(Def::name).orElse("");
    UnaryOperator<String> inner =
        kind.equals("PredCombinerSubstLeaves")
            ? text ->
                substitute.apply(
                    text.replace(pred.rawString("pattern"), pred.rawString("replacement")))
            : substitute;
    Expression[] children =
        pred.defs("children").stream()
            .map(child -> read(child, inner, depth + 1))
            .toArray(Expression[]::new);
    Expression all = children.length == 1 ? children[0] : Expression.of("&&", children);
    return switch (kind) {
      case "PredCombinerAnd", "PredCombinerSubstLeaves" -> all;
      case "PredCombinerOr" -> Expression.of("||", children);
      case "PredCombinerNot" -> Expression.of("!", all);
      case "PredCombinerConcat" ->
          concatenation(
              substitute.apply(
                  pred.rawString("prefix") + " " + CHILD + " " + pred.rawString("suffix")),
              all);
      default -> Expression.parse(substitute.apply(pred.string("predExpr")));
    };
  }

  /** The text around a child may be a lambda, whose parameter the child names. */
  private static Expression concatenation(String text, Expression child) {
    return ExpressionParser.parse(text, Map.of(CHILD, child))
        .orElseGet(() -> Expression.parse(text));
  }
}
