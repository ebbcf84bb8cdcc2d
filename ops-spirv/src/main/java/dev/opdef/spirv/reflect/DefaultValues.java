package dev.opdef.spirv.reflect;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.constant.ConstantExpression;
import dev.opdef.spirv.constant.SpecConstantOp;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The integers that constants stand for, unless the client specializes them. */
final class DefaultValues {
  private final SpirvModuleOp module;
  private final Symbols symbols = new Symbols();
  private final Map<Operation, Tensor> computed = new HashMap<>();

  DefaultValues(SpirvModuleOp module) {
    this.module = module;
  }

  /** Returns the symbol that a constant names, if it is a name. */
  Optional<Operation> symbolOf(Attribute constant) {
    return constant instanceof SymbolRefAttribute name
        ? symbols.lookup(module, name)
        : Optional.empty();
  }

  /** Returns a scalar, read as unsigned. */
  long size(Attribute constant, Diagnostics out) {
    return sizes(constant, 1, out)[0];
  }

  /** Returns the elements of a scalar or a vector, read as unsigned. */
  long[] sizes(Attribute constant, int count, Diagnostics out) {
    Operation symbol = symbolOf(constant).orElse(null);
    if (symbol instanceof SpecConstantOp scalar) {
      return sizes(scalar.defaultValue(), count, out);
    }
    Tensor numbers;
    if (symbol instanceof ConstantExpression expression) {
      numbers = computed.computeIfAbsent(symbol, unused -> compute(expression, out));
    } else if (constant instanceof IntegerAttribute || constant instanceof DenseElementsAttribute) {
      numbers = Tensor.of(constant);
    } else {
      throw out.error("has the size " + constant + ", which is no number that the module gives");
    }
    out.require(numbers.size() == count, "needs %s number(s), but has %s", count, constant);
    return IntStream.range(0, count).mapToLong(numbers::bitsAt).toArray();
  }

  private static Tensor compute(ConstantExpression expression, Diagnostics out) {
    List<Operation> ops = expression.body().entry().operations();
    Datum result = Evaluator.create().evaluate(ops, Map.of()).get(0);
    if (result instanceof Tensor numbers && numbers.isDefined()) {
      return numbers;
    }
    throw out.error("has a size that is " + result);
  }
}
