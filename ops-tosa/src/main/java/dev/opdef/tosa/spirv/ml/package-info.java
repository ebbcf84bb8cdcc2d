/**
 * Operators of a graph that a device knows by a number, and TOSA does not.
 *
 * <p>In Java, {@link SpirvExperimentalMLOps} builds a {@link CallOp}.
 */
@InstructionSet(
    name = "Arm.ExperimentalMLOperations.1",
    prefix = "ExperimentalML",
    dialect = SpirvOp.class)
@Specification(
    value = "https://github.khronos.org/SPIRV-Registry/extended/Arm.ExperimentalMLOperations.html",
    opAnchor = "{uppercase}")
@NullMarked
package dev.opdef.tosa.spirv.ml;

import dev.opdef.dsl.Specification;
import dev.opdef.dsl.InstructionSet;
import dev.opdef.spirv.SpirvOp;
import org.jspecify.annotations.NullMarked;
