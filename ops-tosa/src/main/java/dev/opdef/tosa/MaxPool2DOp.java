package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.internal.kernel.Pooling;
import dev.opdef.tosa.rule.NanPolicy;
import java.util.List;

/** Takes the greatest element of each window of an image. */
@Op(name = "max_pool2d")
@SameStorageType({"input", "output"})
@Supports(type = I8, profiles = PRO_INT)
@Supports(type = I16, extensions = EXT_INT16)
@SupportsFloats
@SupportsFloat8
@Example(
    value =
        """
        %y = tosa.max_pool2d %x
            {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}
            : (tensor<1x2x4x1xi8>) -> tensor<1x1x2x1xi8>""",
    given = "[1, 5, -2, -8, 3, 4, -7, -3]",
    gives = "[5, -2]")
public interface MaxPool2DOp extends FixedPoolingOp, NanAwareOp {
  /** A window of nothing but NaN gives NaN in either mode. */
  @Evaluate
  static Tensor max(
      Tensor input,
      @Of("kernel") List<? extends Number> kernel,
      @Of("stride") List<? extends Number> stride,
      @Of("pad") List<? extends Number> pad,
      @Of("nan_mode") NanPolicy nans) {
    return Pooling.of(input, kernel, stride, pad).max(nans);
  }
}
