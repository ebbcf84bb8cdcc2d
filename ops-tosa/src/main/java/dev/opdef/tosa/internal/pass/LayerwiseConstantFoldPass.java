package dev.opdef.tosa.internal.pass;

import dev.opdef.core.pass.Canonicalize;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import dev.opdef.tosa.ReductionOp;
import dev.opdef.tosa.internal.rewrite.Replacements;
import java.util.ArrayList;
import java.util.List;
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
    ConstantOrder order = new ConstantOrder(root);
    Transform simplify =
        new Canonicalize(loader, List.of(), List.of(), Canonicalize.Simplification.NORMAL)
            .prepared();
    simplify.run(root, report);
    if (aggressiveReduceConstant) {
      List<ReductionOp> reductions = new ArrayList<>();
      root.walk(ReductionOp.class, reductions::add);
      reductions.forEach(Replacements::fold);
      simplify.run(root, report);
    }
    order.impose();
  }
}
