/**
 * SPIR-V, the binary language of Vulkan's shaders and graphs and of OpenCL's kernels. Most ops are
 * one instruction each. Modules, functions and structured control flow are regions, and what a
 * binary defines at the top is a symbol or is repeated where it is used.
 */
@Dialect(name = "spirv", formerNames = "spv")
@NullMarked
package dev.opdef.spirv;

import dev.opdef.dsl.Dialect;
import org.jspecify.annotations.NullMarked;
