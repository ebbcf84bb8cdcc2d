/**
 * The Tensor Operator Set Architecture: the operators of neural networks, on whole tensors.
 *
 * <p>Any number type and any unknown size is valid IR. Which of them a device can run is a matter
 * for validation against a target, which reads each op's table of supported types.
 */
@Dialect(name = "tosa")
@Specification("https://www.mlplatform.org/tosa/tosa_spec.html#_{lowercase}")
@NullMarked
package dev.opdef.tosa;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
