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
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.kernel.Pooling;
import dev.opdef.tosa.rule.NanPolicy;

/**
 * Takes the greatest element of each window of an image, with the window given by operands.
 *
 * <p>The padding never wins.
 */
@Op(name = "max_pool2d_adaptive")
@SameStorageType({"input", "output"})
@Supports(type = I8, since = V1_1_DRAFT, profiles = PRO_INT)
@Supports(type = I16, since = V1_1_DRAFT, extensions = EXT_INT16)
@Supports(type = F8E4M3, since = V1_1_DRAFT, extensions = EXT_FP8E4M3)
@Supports(type = F8E5M2, since = V1_1_DRAFT, extensions = EXT_FP8E5M2)
@Supports(
    type = {F16, F32},
    since = V1_1_DRAFT,
    profiles = PRO_FP)
@Supports(type = BF16, since = V1_1_DRAFT, extensions = EXT_BF16)
@Example(
    value =
        """
        %window = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : ()
            -> !tosa.shape<4>
        %y = tosa.max_pool2d_adaptive %x, %window, %window, %pad
            : (tensor<1x2x4x1xi8>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>)
            -> tensor<1x1x2x1xi8>""",
    given = "[1, 5, -2, -8, 3, 4, -7, -3]",
    gives = "[5, -2]")
public interface MaxPool2DAdaptiveOp extends AdaptivePoolingOp, NanAwareOp {
  /** A window of nothing but NaN gives NaN in either mode. */
  @Evaluate
  static Tensor max(
      Tensor input, long[] kernel, long[] stride, long[] pad, @Of("nan_mode") NanPolicy nans) {
    return new Pooling(input, kernel, stride, pad).max(nans);
  }
}
