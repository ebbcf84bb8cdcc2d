package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.VectorType;
import java.util.Arrays;
import java.util.Optional;

/**
 * Checks that the operands broadcast to the shape of each result.
 *
 * @hidden
 */
public record ResultsBroadcastableShapeRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    boolean tensors = false;
    boolean vectors = false;
    for (int i = 0; i < op.operandCount() + op.resultCount(); i++) {
      tensors |= OpTypes.at(op, i) instanceof TensorType;
      vectors |= OpTypes.at(op, i) instanceof VectorType;
    }
    out.require(!tensors || !vectors, "cannot broadcast vector with tensor");
    Shape broadcast = null;
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operand(i).type() instanceof ShapedType type && type.hasRank()) {
        Optional<Shape> both =
            broadcast == null
                ? Optional.of(type.shape())
                : Broadcasting.of(broadcast, type.shape());
        out.require(both.isPresent(), "operands don't have broadcast-compatible shapes");
        broadcast = both.orElseThrow();
      }
    }
    for (int i = 0; broadcast != null && i < op.resultCount(); i++) {
      if (op.result(i).type() instanceof ShapedType type && type.hasRank()) {
        verifyResult(type.shape(), broadcast, out);
      }
    }
  }

  // An unranked operand may add dimensions in front, so only the last ones are compared.
  private static void verifyResult(Shape result, Shape broadcast, Diagnostics out) {
    int extra = result.rank() - broadcast.rank();
    Shape end =
        extra > 0 ? Shape.of(Arrays.copyOfRange(result.toArray(), extra, result.rank())) : result;
    out.require(
        end.isCompatibleWith(broadcast),
        "result type '%s' not broadcast compatible with broadcasted operands's shapes '%s'",
        result,
        broadcast);
  }
}
