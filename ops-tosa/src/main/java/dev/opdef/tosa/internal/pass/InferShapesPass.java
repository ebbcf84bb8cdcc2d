package dev.opdef.tosa.internal.pass;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import dev.opdef.tosa.ShapeInference;
import java.util.List;
import java.util.function.Consumer;

/**
 * Carries known sizes to the results of tosa ops.
 *
 * @param convertFunctionBoundaries also to the results of functions
 */
@PassDef(name = "tosa-infer-shapes")
public record InferShapesPass(boolean convertFunctionBoundaries) implements Transform {
  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    List<Diagnostic> found =
        convertFunctionBoundaries
            ? ShapeInference.inferShapesAndSignatures(root)
            : ShapeInference.inferShapes(root);
    found.forEach(report);
  }
}
