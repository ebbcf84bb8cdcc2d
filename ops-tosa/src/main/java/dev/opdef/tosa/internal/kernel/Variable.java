package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.tosa.VariableAccessOp;
import dev.opdef.tosa.VariableOp;
import org.jspecify.annotations.Nullable;

/** What a variable holds during one run. */
public final class Variable {
  private final VariableOp declaration;
  private @Nullable Tensor value;

  private Variable(VariableOp declaration) {
    this.declaration = declaration;
    declaration.initialValue().map(Tensor::of).ifPresent(this::write);
  }

  /** Returns the variable that an op names. */
  public static Variable of(VariableAccessOp access, Evaluation run) {
    VariableOp declaration =
        (VariableOp)
            run.symbols().resolve(access, SymbolRefAttribute.of(access.name())).orElseThrow();
    return run.state(declaration, Variable.class, () -> new Variable(declaration));
  }

  /** Returns the value that was written last. */
  public Tensor read() {
    if (value == null) {
      throw Undefined.because(
          "the variable @%s has no initial value, and has not been written", declaration.symName());
    }
    return value;
  }

  /** Replaces the value. */
  public void write(Tensor tensor) {
    if (!tensor.fits(declaration.tensorType())) {
      throw Undefined.because(
          "the variable @%s of type '%s' cannot hold %s",
          declaration.symName(), declaration.tensorType(), tensor);
    }
    value = tensor;
  }
}
