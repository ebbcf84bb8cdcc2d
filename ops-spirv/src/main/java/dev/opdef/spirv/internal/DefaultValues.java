package dev.opdef.spirv.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Run;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.constant.ConstantExpression;
import dev.opdef.spirv.constant.ConstantOp;
import dev.opdef.spirv.constant.SpecConstantOp;
import dev.opdef.spirv.constant.SpecConstantOperationOp;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What constants come to, unless the client specializes them. Each symbol is worked out once. */
public final class DefaultValues {
  private final SpirvModuleOp module;
  private final Symbols symbols = new Symbols();
  private final Run run = Evaluator.create().start();

  /** Reads a valid module that does not change meanwhile. */
  public DefaultValues(SpirvModuleOp module) {
    this.module = module;
  }

  /** Returns the symbol that a constant names, if it is a name. */
  public Optional<Operation> symbolOf(Attribute constant) {
    return constant instanceof SymbolRefAttribute name
        ? symbols.lookup(module, name)
        : Optional.empty();
  }

  /**
   * Returns an op's value. Its operands are plain constants, or have been asked for before.
   *
   * @throws EvaluationException if it is undefined, or only a device can tell
   */
  public Datum of(GlobalValueOp op) {
    List<Operation> steps = new ArrayList<>();
    if (op instanceof SpecConstantOperationOp operation) {
      for (Value<?> operand : operation.instruction().operands()) {
        operand.definingOp(ConstantOp.class).ifPresent(steps::add);
      }
    }
    steps.add(op);
    return run.evaluate(steps).get(0);
  }

  /**
   * Returns the numbers of a plain constant or of a symbol, unless they are no scalar or vector.
   *
   * @throws EvaluationException if they are undefined, or only a device can tell
   */
  public Optional<Tensor> numbersOf(Attribute constant) {
    Operation symbol = symbolOf(constant).orElse(null);
    if (symbol instanceof SpecConstantOp scalar) {
      return Optional.of(Tensor.of(scalar.defaultValue()));
    } else if (symbol instanceof ConstantExpression expression) {
      Datum value = run.evaluate(expression.body().entry().operations()).get(0);
      return value instanceof Tensor numbers && numbers.isDefined()
          ? Optional.of(numbers)
          : Optional.empty();
    }
    return constant instanceof IntegerAttribute || constant instanceof DenseElementsAttribute
        ? Optional.of(Tensor.of(constant))
        : Optional.empty();
  }

  /** Returns a scalar, read as unsigned. */
  public long size(Attribute constant, Diagnostics out) {
    return sizes(constant, 1, out)[0];
  }

  /** Returns the elements of a scalar or a vector, read as unsigned. */
  long[] sizes(Attribute constant, int count, Diagnostics out) {
    Tensor numbers =
        numbersOf(constant)
            .orElseThrow(
                () ->
                    out.error(
                        "has the size " + constant + ", which is no number that the module gives"));
    out.require(numbers.size() == count, "needs %s number(s), but has %s", count, constant);
    return IntStream.range(0, count).mapToLong(numbers::bitsAt).toArray();
  }
}
