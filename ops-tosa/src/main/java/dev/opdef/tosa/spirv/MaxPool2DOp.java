package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.trait.AllElementTypesMatch;

/** Takes the largest element of each window of an image. Padding never wins. */
@Op(name = "MaxPool2D", opcode = 7)
@Order({"kernel", "stride", "pad", "nan_mode"})
@AllElementTypesMatch({"input", "output"})
@Format(
    "`kernel` `=` $kernel `,` `stride` `=` $stride `,` `pad` `=` $pad `,` "
        + "`nan_mode` `=` $nan_mode `,` "
        + Formats.OPERANDS)
@Example(
    """
    %y = spirv.Tosa.MaxPool2D kernel = [3, 3], stride = [1, 1], pad = [1, 1, 1, 1],
        nan_mode = <Ignore>, %x : !spirv.arm.tensor<1x8x8x3xf16>
        -> !spirv.arm.tensor<1x8x8x3xf16>""")
public interface MaxPool2DOp extends PoolOp, NanAwareOp {}
