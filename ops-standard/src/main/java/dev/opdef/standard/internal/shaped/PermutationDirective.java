package dev.opdef.standard.internal.shaped;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.attribute.AffineExpression;
import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** An affine map that only reorders its dimensions, spelled bare: {@code (i, j) -> (j, i)}. */
public final class PermutationDirective {
  private PermutationDirective() {}

  /** Reads the map. */
  public static void parsePermutation(OpParser parser, Consumer<AffineMapAttribute> map) {
    Set<String> taken = new HashSet<>();
    List<String> dimensions = parser.list("(", ")", () -> newName(parser, taken));

    parser.expect("->");
    List<AffineExpression> results = parser.list("(", ")", () -> dimension(parser, dimensions));
    map.accept(new AffineMapAttribute(dimensions.size(), /* symbolCount= */ 0, results));
  }

  private static String newName(OpParser parser, Set<String> taken) {
    if (parser.atKeyword() && !taken.add(parser.peekKeyword())) {
      throw parser.error("redefinition of identifier '" + parser.peekKeyword() + "'");
    }
    return parser.keyword();
  }

  private static AffineExpression dimension(OpParser parser, List<String> dimensions) {
    if (!dimensions.contains(parser.peekKeyword())) {
      throw parser.error("expected one of the dimensions " + dimensions);
    }
    return new AffineExpression.Dimension(dimensions.indexOf(parser.keyword()));
  }

  /** Writes the map. */
  @Lossless
  @Written("(DIMENSION, ...) -> (DIMENSION, ...)")
  public static void printPermutation(OpPrinter printer, AffineMapAttribute map) {
    String whole = Text.of(map);
    printer.text(whole.substring("affine_map<".length(), whole.length() - ">".length()));
  }
}
