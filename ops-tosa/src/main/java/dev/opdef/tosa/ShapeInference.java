package dev.opdef.tosa;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.tosa.internal.pass.ShapeRefiner;
import java.util.List;

/** Carries known sizes from the inputs of a model to all its results. */
public final class ShapeInference {
  private ShapeInference() {}

  /**
   * Refines the result types of the tosa ops inside {@code root}, which must be valid IR. An op of
   * another dialect keeps the operand type that it had, through a {@code tensor.cast}.
   *
   * @return the errors that the new sizes bring to light; the types are refined even so
   */
  public static List<Diagnostic> inferShapes(Operation root) {
    ShapeRefiner.refine(root);
    return root.verify();
  }
}
