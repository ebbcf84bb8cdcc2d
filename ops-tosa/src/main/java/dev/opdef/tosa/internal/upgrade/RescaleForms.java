package dev.opdef.tosa.internal.upgrade;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Retired;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.ir.upgrade.Upgrade;
import dev.opdef.tosa.TosaMembers;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.internal.Elements;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The steps by which the parameters of {@code tosa.rescale} became operands. */
public final class RescaleForms {
  /** The longest shift that the specification defines. */
  private static final long MAX_SHIFT = 62;

  private static final String OPERANDS =
      "the operands 'multiplier', 'shift', 'input_zp' and 'output_zp'";

  private RescaleForms() {}

  /** Until LLVM 20 the multipliers and shifts were attributes. */
  @Retired(operandCounts = 1, with = OPERANDS)
  @Example(
      value =
          """
      %y = tosa.rescale %x {double_round = false, input_zp = 0 : i32, multiplier = array<i32: 16384, 16384>,
          output_zp = -3 : i32, per_channel = true, scale32 = false, shift = array<i8: 15, 16>}
          : (tensor<2xi32>) -> tensor<2xi8>""",
      given = "[41, 1000]",
      gives = "[18, 127]")
  public record ScaleAttributes(
      List<Long> multiplier, List<Long> shift, boolean scale32, boolean perChannel)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      // The old lowering went by the number and the size of the values, whatever the flags said.
      Shape input = op.operand(0, TensorType.class).type().shape();
      int count = Math.max(multiplier.size(), shift.size());
      boolean oneChannel = input.hasRank() && input.rank() > 0 && input.dim(input.rank() - 1) == 1;
      op.set(TosaMembers.rescalePerChannel(), count > 1 || (perChannel && oneChannel));
      boolean isWide =
          scale32 || !multiplier.stream().allMatch(IntegerRange.of(IntegerType.I16)::contains);
      op.set(TosaMembers.rescaleScale32(), isWide);

      long[] multipliers =
          spread("multiplier", multiplier, IntegerType.I32, count, op.diagnostics());
      long[] shifts = spread("shift", shift, IntegerType.I8, count, op.diagnostics());
      for (int i = 0; i < count; i++) {
        // It also let nothing remain of a shift past the product's width.
        if (shifts[i] >= Long.SIZE) {
          multipliers[i] = 0;
          shifts[i] = MAX_SHIFT;
        }
      }
      Parts parts = Parts.before(op);
      op.operands().add(parts.vector(isWide ? IntegerType.I32 : IntegerType.I16, multipliers));
      op.operands().add(parts.vector(IntegerType.I8, shifts));
    }

    private static long[] spread(
        String name, List<Long> values, IntegerType type, int count, Diagnostics out) {
      out.require(
          (values.size() == 1 || values.size() == count)
              && values.stream().allMatch(IntegerRange.of(type)::contains),
          "needs one %s in '%s', or one for each channel, but got %s",
          type,
          name,
          values);
      return IntStream.range(0, count).mapToLong(i -> values.get(i % values.size())).toArray();
    }
  }

  /** Until LLVM 20 the flags for unsigned data could be left out, and the types told. */
  @Retired(operandCounts = 3, with = OPERANDS)
  @Example(
      value =
          """
      %y = tosa.rescale %x {double_round = false, input_zp = 128 : i32, multiplier = array<i32: 1073741824>,
          output_zp = 0 : i32, per_channel = false, scale32 = true, shift = array<i8: 30>}
          : (tensor<2xui8>) -> tensor<2xi8>""",
      given = "[0, 255]",
      gives = "[-128, 127]")
  public record Signs(Optional<Boolean> inputUnsigned, Optional<Boolean> outputUnsigned)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      op.set(
          TosaMembers.rescaleInputUnsigned(),
          inputUnsigned.orElse(false) || isUnsigned(op.operand(0, TensorType.class).type()));
      op.set(
          TosaMembers.rescaleOutputUnsigned(),
          outputUnsigned.orElse(false) || isUnsigned(op.resultType(0, TensorType.class)));
    }

    private static boolean isUnsigned(TensorType type) {
      return Elements.stored(type.elementType()) instanceof IntegerType integers
          && integers.isUnsigned();
    }
  }

  /**
   * Until LLVM 20 the zero points were attributes, and data of any width could have one. One that
   * is not allowed today is taken off or added by other ops.
   */
  @Retired(operandCounts = 3, with = OPERANDS)
  @Example(
      value =
          """
      %y = tosa.rescale %x {double_round = false, input_zp = 100 : i32, multiplier = array<i32: 1073741824>,
          output_zp = 7 : i32, per_channel = false, scale32 = true, shift = array<i8: 30>}
          : (tensor<2xi32>) -> tensor<2xi16>""",
      given = "[101, 40000]",
      gives = "[8, 32767]")
  public record ZeroPointAttributes(
      long inputZp, long outputZp, boolean inputUnsigned, boolean outputUnsigned)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Parts parts = Parts.before(op);
      Value<TensorType> input = op.operand(0, TensorType.class);
      Side from = Side.of("input", input.type(), inputZp, inputUnsigned, op.diagnostics());
      if (from.needsOtherOps()) {
        Value<TensorType> wide = parts.cast(input, IntegerType.I32);
        op.operands()
            .set(0, parts.tosa().sub(wide.type(), wide, parts.beside(wide, inputZp)).output());
        from = Side.PLAIN_I32;
      }
      TensorType result = op.resultType(0, TensorType.class);
      Side to = Side.of("output", result, outputZp, outputUnsigned, op.diagnostics());
      if (to.needsOtherOps()) {
        int width = to.width();
        op.convertResult(
            0,
            result.withElementType(IntegerType.I32),
            (after, wide) ->
                parts.at(after).cast(shifted(parts.at(after), wide, width), result.elementType()));
        to = Side.PLAIN_I32;
      }
      op.operands().add(from.operand(parts));
      op.operands().add(to.operand(parts));
    }

    /** Adds the result's zero point, and saturates to its width. */
    private Value<TensorType> shifted(Parts parts, Value<TensorType> wide, int width) {
      TosaOps tosa = parts.tosa();
      Value<TensorType> sum = tosa.add(wide.type(), wide, parts.beside(wide, outputZp)).output();
      if (width == Integer.SIZE) {
        return sum;
      }
      IntegerRange range = IntegerRange.of(width, /* unsigned= */ false);
      Value<TensorType> raised =
          tosa.maximum(wide.type(), sum, parts.beside(wide, range.min())).output();
      return tosa.minimum(wide.type(), raised, parts.beside(wide, range.max())).output();
    }
  }

  /** The input or the result, with its zero point. */
  private record Side(int width, long zero, boolean unsigned) {
    static final Side PLAIN_I32 = new Side(Integer.SIZE, 0, /* unsigned= */ false);

    static Side of(String name, TensorType type, long zero, boolean unsigned, Diagnostics out) {
      if (!(Elements.stored(type.elementType()) instanceof IntegerType integers)) {
        throw out.error("needs an " + name + " of integers, but got " + type.elementType());
      }
      Side side = new Side(integers.width(), zero, unsigned);
      out.require(
          side.needsOtherOps() || side.holdsZero(),
          "needs %s_zp to be a value of %s, but got %s",
          name,
          integers,
          zero);
      return side;
    }

    private boolean holdsZero() {
      return IntegerRange.of(width, unsigned).contains(zero);
    }

    boolean needsOtherOps() {
      return !unsigned
          && width <= Integer.SIZE
          && zero != 0
          && !(width == Byte.SIZE && holdsZero());
    }

    /** The operand is signless, and the op's flag says how its bits are read. */
    Value<TensorType> operand(Parts parts) {
      IntegerType type = IntegerType.signless(width);
      return parts.vector(type, IntegerAttribute.ofBits(type, zero).longValue());
    }
  }
}
