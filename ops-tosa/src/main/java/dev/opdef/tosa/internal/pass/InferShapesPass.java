package dev.opdef.tosa.internal.pass;

import dev.opdef.ir.pass.Pass;
import dev.opdef.ir.pass.PassOptions;
import dev.opdef.tosa.ShapeInference;

/** {@code --tosa-infer-shapes}. */
public final class InferShapesPass implements Pass {
  @Override
  public String name() {
    return "tosa-infer-shapes";
  }

  @Override
  public String summary() {
    return "Carries known sizes to the results of tosa ops, and with convert-function-boundaries of functions.";
  }

  @Override
  public Configured configure(PassOptions options) {
    return options.flag("convert-function-boundaries", false)
        ? ShapeInference::inferShapesAndSignatures
        : ShapeInference::inferShapes;
  }
}
