package dev.opdef.standard.tensor;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Gives a tensor a type that knows more or less of its shape. The elements stay as they are. */
@Op(name = "cast")
@Example(
    value = "%y = tensor.cast %x : tensor<2x3xf32> to tensor<?x3xf32>",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[1, 2, 3], [4, 5, 6]]")
@Example(
    value = "%y = tensor.cast %x : tensor<?xf32> to tensor<3xf32>",
    given = "[1, 2]",
    gives = "undefined")
public interface CastOp extends ShapeCastOp {}
