package dev.opdef.tosa;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.DatumType;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.util.Optional;

/**
 * A list of sizes that is known when the model is compiled.
 *
 * <p>A value of this type is always the result of a shape op, such as {@link ConstShapeOp}.
 */
@TypeDef(name = "shape")
@Constraint(value = "Shape with static rank and Index element type", brief = "`!tosa.shape<N>`")
@Anchor("_supported_number_formats")
@Example("!tosa.shape<4>")
public interface ShapeType extends DatumType {
  /** How many numbers it holds. */
  @Param
  int rank();

  /** {@code rank} is at least 0. */
  @Verify
  default void verifyRank(Diagnostics out) {
    out.require(rank() >= 0, "invalid rank (must be >= 0): %s", rank());
  }

  @Override
  default Datum datumOf(Attribute constant) {
    return Tensor.of(constant);
  }

  @Override
  default boolean holds(Tensor tensor) {
    return tensor.fits(TensorType.of(IndexType.INDEX, rank()));
  }

  @Override
  default Optional<Type> literalType() {
    return Optional.of(TensorType.of(IndexType.INDEX, rank()));
  }
}
