package dev.opdef.tosa.internal.retype;

import dev.opdef.core.convert.Converter;
import dev.opdef.core.quant.QuantizedType;
import dev.opdef.dsl.Lowering;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.CastOp;
import dev.opdef.tosa.ClampOp;
import dev.opdef.tosa.TensorOp;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.TosaSetters;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.Ints;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Replaces signed and unsigned integer types by signless ones, also in the signatures of functions.
 * An op whose result depends on the sign gets others around it, so that it gives the same bits.
 */
@PassDef(name = "tosa-convert-integer-type-to-signless")
public record SignlessPass() implements ElementConversion {
  @Override
  public Type convertElement(Type element) {
    return element instanceof IntegerType integer ? IntegerType.signless(integer.width()) : element;
  }

  @Override
  public void requireConvertible(Operation op, Diagnostics out) {
    Signs signs = signsOf(op);
    out.require(signs != Signs.NEEDED, "it computes something else if its integers have a sign");
    out.require(
        signs == Signs.IGNORED || op.operand(0).as(TensorType.class).type().hasRank(),
        "it needs other ops around it, and so a rank; --tosa-infer-shapes may find that");
  }

  /** A cast goes through wider integers, which hold each unsigned value. */
  @Lowering
  public Optional<CastOp> throughWider(CastOp op, Converter converter, TosaOps tosa) {
    if (signsOf(op) != Signs.CONVERTED) {
      return Optional.empty();
    }
    boolean fromFloat = Elements.isFloat(op.input());
    int width = Elements.integerWidth(fromFloat ? op.output() : op.input());
    long greatest = (1L << width) - 1;
    Value<TensorType> input = converter.convert(op.input()).as(TensorType.class);
    Value<TensorType> wide =
        tosa.cast(input, width < Integer.SIZE ? IntegerType.I32 : IntegerType.I64).output();
    Value<TensorType> limit = beside(wide, greatest, tosa);
    Value<TensorType> unsigned =
        fromFloat
            ? tosa.minimum(tosa.maximum(wide, beside(wide, 0, tosa)).output(), limit).output()
            : tosa.bitwiseAnd(wide, limit).output();
    return Optional.of(tosa.cast((TensorType) converter.convert(op.output().type()), unsigned));
  }

  /** An op that compares or subtracts gets its integers lowered by half their range. */
  @Lowering
  public Optional<Value<?>> aroundZero(TensorOp op, Converter converter, TosaOps tosa) {
    if (signsOf(op) != Signs.RELATIVE) {
      return Optional.empty();
    }
    TensorOp copy = (TensorOp) op.copy();
    for (int i = 0; i < op.operandCount(); i++) {
      Value<?> operand = converter.convert(op.operand(i));
      copy.setOperand(i, Signs.isUnsigned(op.operand(i)) ? flipped(operand, tosa) : operand);
    }
    copy.output().setType((TensorType) converter.convert(op.output().type()));
    if (copy instanceof ClampOp clamp) {
      Type element = Elements.of(clamp.output());
      TosaSetters.setClampMinVal(clamp, flipped(clamp.minVal(), element));
      TosaSetters.setClampMaxVal(clamp, flipped(clamp.maxVal(), element));
    }
    converter.builder().insert(copy);
    return Optional.of(
        Signs.isUnsigned(op.output()) ? flipped(copy.output(), tosa) : copy.output());
  }

  /** Quantized types keep their sign, so an op on them stays what it is. */
  private static Signs signsOf(Operation op) {
    boolean isQuantized =
        Stream.concat(op.operands().stream(), op.results().stream())
            .anyMatch(
                value -> Elements.of(value) instanceof QuantizedType && Signs.isUnsigned(value));
    return isQuantized ? Signs.IGNORED : Signs.of(op);
  }

  /** Inverts the highest bit of each element. A zero point stays a constant. */
  private static Value<?> flipped(Value<?> value, TosaOps tosa) {
    Value<TensorType> tensor = value.as(TensorType.class);
    Optional<DenseElementsAttribute> single =
        Constants.DECLARED.integersOf(tensor).filter(DenseElementsAttribute::isSplat);
    if (single.isPresent()) {
      Attribute element = flipped(single.get().elementAt(0), Elements.of(tensor));
      return tosa.const_(DenseElementsAttribute.splat(single.get().type(), element)).output();
    }
    long highest = Ints.least(Elements.of(tensor));
    return tosa.bitwiseXor(tensor.type(), tensor, beside(tensor, highest, tosa)).output();
  }

  private static IntegerAttribute flipped(Attribute number, Type type) {
    return IntegerAttribute.ofBits(type, Tensor.of(number).bitsAt(0) ^ Ints.least(type));
  }

  /** Builds a constant that broadcasts against a tensor. */
  private static Value<TensorType> beside(Value<TensorType> tensor, long number, TosaOps tosa) {
    long[] ones = new long[tensor.type().rank()];
    Arrays.fill(ones, 1);
    return tosa.const_(
            DenseElementsAttribute.ofLongs(TensorType.of(Elements.of(tensor), ones), number))
        .output();
  }
}
