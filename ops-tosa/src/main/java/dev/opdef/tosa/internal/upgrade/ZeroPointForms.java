package dev.opdef.tosa.internal.upgrade;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Retired;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.ir.upgrade.Upgrade;
import dev.opdef.tosa.internal.Elements;
import java.util.List;
import java.util.Optional;

/**
 * Zero points before they were operands. Up to LLVM 20 they stood in {@code quantization_info}, and
 * for some weeks after that in attributes of their own.
 */
public final class ZeroPointForms {
  private ZeroPointForms() {}

  /** The zero points of a convolution. */
  @Retired(name = "#tosa.conv_quant")
  public record ConvQuant(long inputZp, long weightZp) {}

  /** The zero points of a matrix product. */
  @Retired(name = "#tosa.matmul_quant")
  public record MatMulQuant(long aZp, long bZp) {}

  /** The zero points of an input and a result. */
  @Retired(name = "#tosa.unary_quant")
  public record UnaryQuant(long inputZp, long outputZp) {}

  /** The zero point to pad with. */
  @Retired(name = "#tosa.pad_quant")
  public record PadQuant(long inputZp) {}

  /** Until LLVM 20 the zero points were an attribute, or left out. */
  @Retired(operandCounts = 3, with = "the operands 'input_zp' and 'weight_zp'")
  @Example(
      value =
          """
      %y = tosa.conv2d %x, %w, %bias {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>,
          quantization_info = #tosa.conv_quant<input_zp = -128, weight_zp = 1>, stride = array<i64: 1, 1>}
          : (tensor<1x1x1x2xi8>, tensor<1x1x1x2xi8>, tensor<1xi32>) -> tensor<1x1x1x1xi32>""",
      given = {"[-127, 0]", "[3, 2]", "[10]"},
      gives = "[140]")
  public record OfConvolution(Optional<ConvQuant> quantizationInfo) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      ConvQuant zeros = quantizationInfo.orElse(new ConvQuant(0, 0));
      add(op, "input_zp", op.operand(0, TensorType.class).type(), zeros.inputZp());
      add(op, "weight_zp", op.operand(1, TensorType.class).type(), zeros.weightZp());
    }
  }

  /** Until LLVM 20 the zero points were attributes, or left out. */
  @Retired(
      operandCounts = 2,
      with = "the operands 'a_zp' and 'b_zp'",
      tolerated = {"a_zp", "b_zp"})
  @Example(
      value =
          """
      %y = tosa.matmul %a, %b {quantization_info = #tosa.matmul_quant<a_zp = 1, b_zp = 2>}
          : (tensor<1x1x2xi8>, tensor<1x2x1xi8>) -> tensor<1x1x1xi32>""",
      given = {"[2, 3]", "[5, 7]"},
      gives = "[13]")
  public record OfMatMul(
      Optional<MatMulQuant> quantizationInfo, Optional<Long> aZp, Optional<Long> bZp)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      MatMulQuant zeros = quantizationInfo.orElse(new MatMulQuant(aZp.orElse(0L), bZp.orElse(0L)));
      add(op, "a_zp", op.operand(0, TensorType.class).type(), zeros.aZp());
      add(op, "b_zp", op.operand(1, TensorType.class).type(), zeros.bZp());
    }
  }

  /** Until LLVM 20 the zero points were attributes, or left out. */
  @Retired(
      operandCounts = 1,
      with = "the operands 'input_zp' and 'output_zp'",
      tolerated = {"input_zp", "output_zp"})
  @Example(
      value =
          """
      %y = tosa.avg_pool2d %x {acc_type = i32, kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>,
          quantization_info = #tosa.unary_quant<input_zp = 1, output_zp = 10>, stride = array<i64: 1, 1>}
          : (tensor<1x1x2x1xi8>) -> tensor<1x1x1x1xi8>""",
      given = "[3, 7]",
      gives = "[14]")
  public record OfAverage(
      Optional<UnaryQuant> quantizationInfo, Optional<Long> inputZp, Optional<Long> outputZp)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      addBoth(op, quantizationInfo.orElse(new UnaryQuant(inputZp.orElse(0L), outputZp.orElse(0L))));
    }
  }

  /**
   * Until LLVM 20 the zero points were attributes. Without them the least integer wrapped around,
   * where today it saturates.
   */
  @Retired(
      operandCounts = 1,
      with = "the operands 'input1_zp' and 'output_zp'",
      tolerated = {"input1_zp", "output_zp"})
  @Example(
      value =
          """
      %y = tosa.negate %x {quantization_info = #tosa.unary_quant<input_zp = 1, output_zp = 2>}
          : (tensor<2xi8>) -> tensor<2xi8>""",
      given = "[-128, 5]",
      gives = "[127, -2]")
  @Example(
      value = "%y = tosa.negate %x : (tensor<2xi8>) -> tensor<2xi8>",
      given = "[-128, 5]",
      gives = "[-128, -5]")
  public record OfNegate(
      Optional<UnaryQuant> quantizationInfo, Optional<Long> input1Zp, Optional<Long> outputZp)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Value<TensorType> input = op.operand(0, TensorType.class);
      TensorType result = op.resultType(0, TensorType.class);
      QuantizedForms.align(op, 0, result.elementType());
      if (quantizationInfo.isEmpty()
          && input1Zp.isEmpty()
          && outputZp.isEmpty()
          && Elements.of(input).equals(result.elementType())
          && List.<Type>of(IntegerType.I8, IntegerType.I16).contains(result.elementType())) {
        Parts parts = Parts.before(op);
        op.operands().set(0, parts.cast(input, IntegerType.I32));
        op.convertResult(
            0,
            result.withElementType(IntegerType.I32),
            (after, wide) -> parts.at(after).cast(wide, result.elementType()));
      }
      addBoth(
          op, quantizationInfo.orElse(new UnaryQuant(input1Zp.orElse(0L), outputZp.orElse(0L))));
    }
  }

  /** Until LLVM 20 the value to pad with had rank 0. Without one, it was the zero point. */
  @Retired(
      operandCounts = {2, 3},
      with = "the operand 'pad_const', which holds the value or the zero point",
      tolerated = "input_zp")
  @Example(
      value =
          """
      %padding = tosa.const_shape {value = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
      %y = tosa.pad %x, %padding {quantization_info = #tosa.pad_quant<input_zp = -3>}
          : (tensor<1xi8>, !tosa.shape<2>) -> tensor<3xi8>""",
      given = "[7]",
      gives = "[-3, 7, -3]")
  public record OfPad(Optional<PadQuant> quantizationInfo, Optional<Long> inputZp)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      if (op.operands().size() == 3) {
        op.operands().set(2, Parts.before(op).atLeast1D(op.operand(2, TensorType.class)));
      } else {
        long zero = quantizationInfo.map(PadQuant::inputZp).or(() -> inputZp).orElse(0L);
        Type element = op.resultType(0, TensorType.class).elementType();
        op.operands().add(Parts.before(op).scalar("input_zp", element, zero));
      }
    }
  }

  private static void addBoth(EarlierOp op, UnaryQuant zeros) {
    add(op, "input_zp", op.operand(0, TensorType.class).type(), zeros.inputZp());
    add(op, "output_zp", op.resultType(0, TensorType.class), zeros.outputZp());
  }

  private static void add(EarlierOp op, String name, TensorType of, long zero) {
    op.operands().add(Parts.before(op).scalar(name, Elements.stored(of.elementType()), zero));
  }
}
