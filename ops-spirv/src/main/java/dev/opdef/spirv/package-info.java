/**
 * SPIR-V, the binary language of Vulkan's shaders and graphs and of OpenCL's kernels. Most ops are
 * one instruction each. Modules, functions and structured control flow are regions, and what a
 * binary defines at the top is a symbol or is repeated where it is used.
 *
 * <p>In Java, {@link SpirvBinary} reads and writes a {@link SpirvModuleOp}, whose {@link
 * VceAttribute} says what it asks of a device. The module holds {@link GlobalVariableOp}s, {@link
 * FuncOp}s or {@link GraphOp}s, and the {@link EntryPointOp}s that offer them. A body reaches a
 * global variable through an {@link AddressOfOp}. {@link SpirvOps} builds every op, and {@link
 * SpirvTypes} and {@link SpirvAttributes} make the rest.
 *
 * <p>An extended instruction set is declared as a family that extends {@link SpirvOp}. An
 * instruction of a set that nobody has declared is kept as an {@link ExtInstOp}.
 */
@Dialect(name = "spirv", formerNames = "spv", constants = ConstantOp.class)
@Specification("https://registry.khronos.org/SPIR-V/specs/unified1/SPIRV.html")
@NullMarked
package dev.opdef.spirv;

import dev.opdef.spirv.constant.ConstantOp;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
