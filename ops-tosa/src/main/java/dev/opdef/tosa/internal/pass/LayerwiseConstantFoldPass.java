package dev.opdef.tosa.internal.pass;

import dev.opdef.core.pass.Canonicalize;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.pass.Transform;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.ReductionOp;
import dev.opdef.tosa.TosaOps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Folds the layers whose operands are constants, and simplifies as {@code --canonicalize} does.
 *
 * @param loader what finds the dialects and their rules
 * @param aggressiveReduceConstant also fold the reduction of a large constant that has other users
 */
@PassDef(name = "tosa-layerwise-constant-fold")
public record LayerwiseConstantFoldPass(ClassLoader loader, boolean aggressiveReduceConstant)
    implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    Canonicalize simplify =
        new Canonicalize(loader, List.of(), List.of(), Canonicalize.Simplification.NORMAL);
    simplify.run(root, report);
    if (aggressiveReduceConstant) {
      List<ReductionOp> reductions = new ArrayList<>();
      root.walk(ReductionOp.class, reductions::add);
      reductions.forEach(LayerwiseConstantFoldPass::fold);
      simplify.run(root, report);
    }
  }

  private static void fold(ReductionOp op) {
    TensorType type = op.output().type();
    Optional<Datum> input = Rewriter.datumOf(op.input());
    if (input.isEmpty() || !type.shape().isStatic()) {
      return;
    }
    try {
      Datum result = Evaluator.create().evaluate(op, List.of(input.get())).get(0);
      if (result.toAttribute(type).orElse(null) instanceof ElementsAttribute values) {
        Operations.replace(op, new TosaOps(Builder.before(op)).const_(type, values).results());
      }
    } catch (EvaluationException noResult) {
      // The op stays, and a run says why it has no result.
    }
  }
}
