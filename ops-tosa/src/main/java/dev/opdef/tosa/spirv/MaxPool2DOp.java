package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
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
@EvaluatedAs(dev.opdef.tosa.MaxPool2DOp.class)
@Example(
    value =
        """
        %y = spirv.Tosa.MaxPool2D kernel = [2, 2], stride = [2, 2], pad = [0, 0, 0, 0],
            nan_mode = <Propagate>, %x : !spirv.arm.tensor<1x2x4x1xi8>
            -> !spirv.arm.tensor<1x1x2x1xi8>""",
    given = "[1, 5, -2, -8, 3, 4, -7, -3]",
    gives = "[5, -2]")
public interface MaxPool2DOp extends PoolOp, NanAwareOp {}
