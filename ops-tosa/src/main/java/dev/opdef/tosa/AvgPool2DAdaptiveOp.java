package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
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
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.kernel.Pooling;

/** Takes the mean of each window of an image, with the window given by operands. */
@Op(name = "avg_pool2d_adaptive")
@Order({"input", "input_zp", "output_zp", "kernel", "stride", "pad"})
@Supports(type = I8, accumulator = I32, since = V1_1_DRAFT, profiles = PRO_INT)
@Supports(type = I16, accumulator = I32, since = V1_1_DRAFT, extensions = EXT_INT16)
@Supports(type = F8E4M3, accumulator = F16, since = V1_1_DRAFT, extensions = EXT_FP8E4M3)
@Supports(type = F8E5M2, accumulator = F16, since = V1_1_DRAFT, extensions = EXT_FP8E5M2)
@Supports(
    type = F16,
    accumulator = {F16, F32},
    since = V1_1_DRAFT,
    profiles = PRO_FP)
@Supports(type = BF16, accumulator = F32, since = V1_1_DRAFT, extensions = EXT_BF16)
@Supports(type = F32, accumulator = F32, since = V1_1_DRAFT, profiles = PRO_FP)
@Example(
    value =
        """
        %window = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : ()
            -> !tosa.shape<4>
        %y = tosa.avg_pool2d_adaptive %x, %x_zp, %y_zp, %window, %window, %pad
            {acc_type = i32}
            : (tensor<1x2x4x1xi8>, tensor<1xi8>, tensor<1xi8>, !tosa.shape<2>,
             !tosa.shape<2>, !tosa.shape<4>)
            -> tensor<1x1x2x1xi8>""",
    given = {"[1, 2, -1, -2, 3, 4, -3, -4]", "[0]", "[10]"},
    gives = "[13, 7]")
public interface AvgPool2DAdaptiveOp extends AveragePoolingOp, AdaptivePoolingOp {
  /** Returns the means. */
  @Evaluate
  static Tensor mean(
      Tensor input,
      Tensor inputZp,
      Tensor outputZp,
      long[] kernel,
      long[] stride,
      long[] pad,
      @Of("output") Type type) {
    return new Pooling(input, kernel, stride, pad).mean(inputZp, outputZp, type);
  }
}
