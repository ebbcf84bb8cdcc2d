package dev.opdef.tosa.internal.lower;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.pass.Transform;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.tosa.ConstShapeOp;
import dev.opdef.tosa.internal.retype.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Numbers the tensors of over 16 elements and the shapes of over 32 that are constant and used, and
 * those whose data is missing. A graph then leaves their data to the application.
 */
@PassDef(name = "tosa-to-spirv-tosa-mark-graph-constants")
public record MarkGraphConstantsPass() implements Transform {
  private static final int MAX_INLINE_ELEMENTS = 16;
  private static final int MAX_INLINE_SIZES = 32;

  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    List<Operation> marked = new ArrayList<>();
    root.walk(
        op -> {
          if (op.attribute(GraphConstants.ID).isPresent()) {
            throw Diagnostics.of(op).error("already has a '" + GraphConstants.ID + "'");
          } else if (isKeptOut(op) && op.result(0).isUsed()) {
            marked.add(op);
          }
        });
    for (int id = 0; id < marked.size(); id++) {
      marked.get(id).setAttribute(GraphConstants.ID, IntegerAttribute.of(IntegerType.I32, id));
    }
  }

  private static boolean isKeptOut(Operation op) {
    int limit = op instanceof ConstShapeOp ? MAX_INLINE_SIZES : MAX_INLINE_ELEMENTS;
    return GraphConstants.valuesOf(op)
        .filter(
            values -> values.type().shape().elementCount() > limit || !Numbers.areAtHand(values))
        .isPresent();
  }
}
