package dev.opdef.spirv.opencl;

import dev.opdef.dsl.InstructionSet;
import dev.opdef.dsl.Specification;
import dev.opdef.spirv.KeptIfInvalid;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.enums.Capability;

/**
 * The instructions of OpenCL.std: the built-in functions of OpenCL's kernels. Unless a function is
 * about whole vectors, it works on each component alike. As in C, a function of floats gives a NaN
 * outside its domain, and an infinity at a pole.
 */
@InstructionSet(
    name = "OpenCL.std",
    prefix = "CL",
    formerPrefixes = "OCL",
    javaName = "Cl",
    standard = true)
@Specification(
    value =
        "https://registry.khronos.org/SPIR-V/specs/unified1/OpenCL.ExtendedInstructionSet.100.html",
    opAnchor = "{name}")
@Expects(capabilities = Capability.KERNEL)
@KeptIfInvalid.Always
public interface ClOp extends SpirvOp {}
