/**
 * The operators of TOSA 1.0, as instructions of a SPIR-V graph.
 *
 * <p>The attributes come first and are all required. In a binary each is the id of a constant; one
 * that is a specialization constant is written {@code @name}, and is checked by its default value.
 *
 * <p>In Java, each op is a {@link TosaInstruction}, and {@link SpirvTosaOps} builds it in the body
 * of a {@link GraphOp} and infers its result. Families such as {@link ConvolutionOp} and {@link
 * ReductionOp} have the accessors that their ops share.
 */
@InstructionSet(name = "TOSA.001000.1", prefix = "Tosa", dialect = SpirvOp.class)
@Specification("https://github.khronos.org/SPIRV-Registry/extended/TOSA.001000.1.html")
@NullMarked
package dev.opdef.tosa.spirv;

import dev.opdef.dsl.InstructionSet;
import dev.opdef.dsl.Specification;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.SpirvOp;
import org.jspecify.annotations.NullMarked;
