/**
 * SPIR-V, the binary language of Vulkan's shaders and graphs and of OpenCL's kernels. Most ops are
 * one instruction each. Modules, functions and structured control flow are regions, and what a
 * binary defines at the top is a symbol or is repeated where it is used.
 */
@Dialect(name = "spirv", formerNames = "spv")
@Specification("https://registry.khronos.org/SPIR-V/specs/unified1/SPIRV.html")
@NullMarked
package dev.opdef.spirv;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
