package dev.opdef.glsl;

import dev.opdef.dsl.InstructionSet;
import dev.opdef.dsl.Specification;
import dev.opdef.spirv.SpirvOp;

/**
 * The instructions of GLSL.std.450: the built-in functions of the shading languages. Unless a
 * function is about whole vectors, it works on each component alike.
 */
@InstructionSet(name = "GLSL.std.450", prefix = "GL", formerPrefixes = "GLSL", javaName = "Gl")
@Specification(
    value = "https://registry.khronos.org/SPIR-V/specs/unified1/GLSL.std.450.html",
    opAnchor = ":~:text={name}")
public interface GlOp extends SpirvOp {}
