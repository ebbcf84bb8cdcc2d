package dev.opdef.standard.internal.arith;

import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.constraint.MemRefOf;
import dev.opdef.dsl.constraint.SignlessInteger;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.dsl.constraint.VectorOf;
import dev.opdef.ir.type.FloatType;

/** The parts of the constraints that accept a scalar, or a container of such scalars. */
public interface Containers {
  @VectorOf(I1.class)
  @interface BoolVector {}

  @TensorOf(I1.class)
  @interface BoolTensor {}

  @VectorOf({SignlessInteger.class, Index.class})
  @interface IntegerVector {}

  @TensorOf({SignlessInteger.class, Index.class})
  @interface IntegerTensor {}

  @MemRefOf({SignlessInteger.class, Index.class})
  @interface IntegerMemRef {}

  @VectorOf(SignlessInteger.class)
  @interface FixedWidthVector {}

  @TensorOf(SignlessInteger.class)
  @interface FixedWidthTensor {}

  @VectorOf(FloatType.class)
  @interface FloatVector {}

  @TensorOf(FloatType.class)
  @interface FloatTensor {}

  @MemRefOf({SignlessInteger.class, FloatType.class})
  @interface NumberMemRef {}
}
