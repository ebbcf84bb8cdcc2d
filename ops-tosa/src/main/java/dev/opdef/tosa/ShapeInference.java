package dev.opdef.tosa;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.tosa.internal.pass.ShapeRefiner;
import dev.opdef.tosa.internal.pass.SignatureRefiner;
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

  /**
   * As {@link #inferShapes}, and gives each {@code func.func} the result types that all its returns
   * have in common, and its calls those types too. A function keeps its signature if anything but a
   * {@code func.call} inside {@code root} names it.
   *
   * @return the errors that the new sizes bring to light; the types are refined even so
   */
  public static List<Diagnostic> inferShapesAndSignatures(Operation root) {
    SignatureRefiner.refine(root);
    return root.verify();
  }
}
