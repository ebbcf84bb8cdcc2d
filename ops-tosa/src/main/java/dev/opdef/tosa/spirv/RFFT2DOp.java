package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.MatrixShapes;

/**
 * Transforms real images into their frequencies. The spectrum is symmetric, so only W / 2 + 1 of
 * its columns are given.
 */
@Op(name = "RFFT2D", opcode = 8)
@Format("`local_bound` `=` $local_bound `,` " + Formats.OPERANDS)
@Example(
    """
    %y = spirv.Tosa.RFFT2D local_bound = false, %x : !spirv.arm.tensor<1x8x8xf32>
        -> !spirv.struct<(!spirv.arm.tensor<1x8x5xf32>, !spirv.arm.tensor<1x8x5xf32>)>""")
public interface RFFT2DOp extends FourierOp {
  @Override
  default Shape partShape(Diagnostics out) {
    return MatrixShapes.realFft(inputReal().type().shape(), out);
  }
}
