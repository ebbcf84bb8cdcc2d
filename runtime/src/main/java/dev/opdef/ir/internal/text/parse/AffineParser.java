package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.AffineExpression;
import dev.opdef.ir.attribute.AffineExpression.Constant;
import dev.opdef.ir.attribute.AffineExpression.Dimension;
import dev.opdef.ir.attribute.AffineExpression.Operator;
import dev.opdef.ir.attribute.AffineExpression.Symbol;
import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.AffineSetAttribute;
import dev.opdef.ir.attribute.AffineSetAttribute.Constraint;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.internal.bytes.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads one affine map or set, from just after its keyword. */
final class AffineParser {
  private static final int MAX_OPERANDS = 2 * Heights.MAX_FORMULA_DEPTH;

  /** Each level of a formula may be printed with a sign and a parenthesis. */
  private static final int MAX_OPEN = 2 * Heights.MAX_FORMULA_DEPTH;

  private final TextParser parser;
  private final Lexer lexer;
  private final Map<String, AffineExpression> variables = new HashMap<>();
  private int dimensionCount;
  private int symbolCount;
  private int operands;
  private int open;

  AffineParser(TextParser parser) {
    this.parser = parser;
    this.lexer = parser.lexer();
  }

  AffineMapAttribute map() {
    lexer.expect('<', "expected '<' in affine map");
    declareVariables();
    lexer.expect(
        "->", lexer.at(':') ? "expected AffineMap, but got IntegerSet" : "expected '->' or ':'");
    List<AffineExpression> results = parser.list("(", ")", () -> limited(expression()));
    lexer.expect('>', "expected '>' in affine map");
    return new AffineMapAttribute(dimensionCount, symbolCount, results);
  }

  AffineSetAttribute set() {
    lexer.expect('<', "expected '<' in integer set");
    declareVariables();
    lexer.expect(
        ':', lexer.at("->") ? "expected IntegerSet, but got AffineMap" : "expected '->' or ':'");
    List<Constraint> constraints = parser.list("(", ")", this::constraint);
    lexer.expect('>', "expected '>' in integer set");
    return new AffineSetAttribute(
        dimensionCount,
        symbolCount,
        constraints.isEmpty() ? List.of(new Constraint(new Constant(0), true)) : constraints);
  }

  private void declareVariables() {
    dimensionCount = parser.list("(", ")", () -> declare(new Dimension(variables.size()))).size();
    if (lexer.at('[')) {
      symbolCount =
          parser
              .list("[", "]", () -> declare(new Symbol(variables.size() - dimensionCount)))
              .size();
    }
  }

  private AffineExpression declare(AffineExpression variable) {
    int start = lexer.position();
    String name = lexer.keyword("expected bare identifier");
    if (variables.put(name, variable) != null) {
      throw lexer.error(start, "redefinition of identifier '" + name + "'");
    }
    return variable;
  }

  private Constraint constraint() {
    AffineExpression left = expression();
    int relation = lexer.peek();
    if (!(lexer.accept('>') || lexer.accept('<') || lexer.accept('=')) || !lexer.accept('=')) {
      throw parser.error(
          "expected '== affine-expr' or '>= affine-expr' at end of affine constraint");
    }
    AffineExpression right = expression();
    return new Constraint(
        limited(
            relation == '<'
                ? AffineAlgebra.subtract(right, left)
                : AffineAlgebra.subtract(left, right)),
        relation == '=');
  }

  private AffineExpression expression() {
    operands = 0;
    return sum();
  }

  /** Holds the simplified formula to the limit, since that is the one which will be printed. */
  private AffineExpression limited(AffineExpression formula) {
    requireAtMost(MAX_OPERANDS, operandsOf(formula), "operands");
    return formula;
  }

  private static int operandsOf(AffineExpression formula) {
    return formula instanceof AffineExpression.Binary binary
        ? operandsOf(binary.left()) + operandsOf(binary.right())
        : 1;
  }

  private void requireAtMost(int limit, int count, String things) {
    if (count > limit) {
      throw parser.error("an affine expression is limited to " + limit + " " + things);
    }
  }

  private AffineExpression sum() {
    AffineExpression sum = product();
    while (true) {
      if (lexer.accept('+')) {
        sum = AffineAlgebra.add(sum, product());
      } else if (lexer.accept('-')) {
        sum = AffineAlgebra.subtract(sum, product());
      } else {
        return sum;
      }
    }
  }

  private AffineExpression product() {
    AffineExpression product = operand();
    while (true) {
      int position = lexer.position();
      String word = lexer.at('*') ? "*" : lexer.peekKeyword();
      Operator operator =
          switch (word) {
            case "*" -> Operator.MUL;
            case "mod" -> Operator.MOD;
            case "floordiv" -> Operator.FLOOR_DIV;
            case "ceildiv" -> Operator.CEIL_DIV;
            default -> null;
          };
      if (operator == null) {
        return product;
      }
      parser.expect(word);
      AffineExpression right = operand();
      if (!AffineAlgebra.isSymbolic(right)
          && (operator != Operator.MUL || !AffineAlgebra.isSymbolic(product))) {
        String culprit =
            operator == Operator.MUL
                ? "at least one of the multiply operands"
                : "right operand of " + word;
        throw lexer.error(
            position,
            "non-affine expression: " + culprit + " has to be either a constant or symbolic");
      }
      product = AffineAlgebra.apply(operator, product, right);
    }
  }

  private AffineExpression operand() {
    if (lexer.at('-') || lexer.at('(')) {
      requireAtMost(MAX_OPEN, ++open, "open parentheses and signs");
      AffineExpression inner =
          lexer.accept('-') ? AffineAlgebra.negate(operand()) : parenthesized();
      open--;
      return inner;
    }
    // A long sum is a deep tree, so the number of operands bounds the depth.
    requireAtMost(MAX_OPERANDS, ++operands, "operands");
    if (Names.isDigit(lexer.peek())) {
      return new Constant(new NumberLiteral(lexer).read("").toLong("constant too large for index"));
    }
    int start = lexer.position();
    AffineExpression variable = variables.get(lexer.keyword("expected affine expression"));
    if (variable == null) {
      throw lexer.error(start, "use of undeclared identifier");
    }
    return variable;
  }

  private AffineExpression parenthesized() {
    parser.expect("(");
    AffineExpression inner = sum();
    lexer.expect(')', "expected ')'");
    return inner;
  }
}
