package dev.opdef.ir.eval;

import dev.opdef.ir.type.Type;

/** A dialect's element type that says as which builtin numbers a run holds its values. */
public interface EvaluatedElementType extends Type {
  /**
   * Returns a builtin integer or float type. With any other, ops on these elements have no meaning.
   */
  Type evaluatedType();
}
