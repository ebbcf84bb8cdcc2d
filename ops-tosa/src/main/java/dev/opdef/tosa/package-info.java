/**
 * The Tensor Operator Set Architecture: the operators of neural networks, on whole tensors.
 *
 * <p>Any number type and any unknown size is valid IR. Which of them a device can run is a matter
 * for validation against a target, which reads each op's table of supported types.
 *
 * <p>A row of that table allows each combination of the types that it lists. The target needs the
 * row's version, any one of its profiles and all of its extensions. {@code !tosa.block_scaled}
 * stands for the six such types, each of which also needs {@code mx_common} and the {@code mx_}
 * extension of its values. Where a row asks for the extensions of its types, {@code i64} needs
 * {@code int64}, {@code bf16} needs {@code bf16}, and so on.
 *
 * <p>In Java, each op is a {@link TosaOp}, and {@link TosaOps} builds it and infers its result.
 * {@link ShapeInference} carries known sizes through a model. {@link Validation} then checks the
 * model against a {@link TargetEnv}, which is a version, a {@link Level}, {@link Profile}s and
 * {@link Extension}s, or finds the least target that runs it.
 */
@Dialect(
    name = "tosa",
    constants = {ConstOp.class, ConstShapeOp.class})
@Specification("https://www.mlplatform.org/tosa/tosa_spec.html#_{lowercase}")
@NullMarked
package dev.opdef.tosa;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
