package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Takes the greatest element of each window of an image. */
@Op(name = "max_pool2d")
@SameStorageType({"input", "output"})
@Supports(type = I8, profiles = PRO_INT)
@Supports(type = I16, extensions = EXT_INT16)
@SupportsFloats
@SupportsFloat8
@Example(
    """
    %y = tosa.max_pool2d %x
        {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>}
        : (tensor<1x9x9x4xi8>) -> tensor<1x5x5x4xi8>""")
public interface MaxPool2DOp extends FixedPoolingOp, NanAwareOp {}
