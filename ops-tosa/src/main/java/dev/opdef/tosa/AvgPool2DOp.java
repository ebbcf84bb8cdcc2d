package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.kernel.Pooling;
import dev.opdef.tosa.internal.upgrade.WindowForms;
import dev.opdef.tosa.internal.upgrade.ZeroPointForms;
import java.util.List;

/** Takes the mean of each window of an image. */
@Op(name = "avg_pool2d")
@LowersTo(dev.opdef.tosa.spirv.AvgPool2DOp.class)
@Formerly({ZeroPointForms.OfAverage.class, WindowForms.NoPoolAccumulator.class})
@Supports(type = I8, accumulator = I32, profiles = PRO_INT)
@Supports(type = I16, accumulator = I32, extensions = EXT_INT16)
@Supports(type = F8E4M3, accumulator = F16, extensions = EXT_FP8E4M3)
@Supports(type = F8E5M2, accumulator = F16, extensions = EXT_FP8E5M2)
@Supports(
    type = F16,
    accumulator = {F16, F32},
    profiles = PRO_FP)
@Supports(type = BF16, accumulator = F32, extensions = EXT_BF16)
@Supports(type = F32, accumulator = F32, profiles = PRO_FP)
@Example(
    value =
        """
        %y = tosa.avg_pool2d %x, %zp, %zp
            {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 1, 0>,
             stride = array<i64: 1, 1>}
            : (tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x1xf32>""",
    given = {"[1, 2, 3, 6]", "[0]"},
    gives = "[2, 3]")
public interface AvgPool2DOp extends FixedPoolingOp, AveragePoolingOp {
  /** Returns the means. */
  @Evaluate
  static Tensor mean(
      Tensor input,
      Tensor inputZp,
      Tensor outputZp,
      @Of("kernel") List<? extends Number> kernel,
      @Of("stride") List<? extends Number> stride,
      @Of("pad") List<? extends Number> pad,
      @Of("output") Type type) {
    return Pooling.of(input, kernel, stride, pad).mean(inputZp, outputZp, type);
  }
}
