/** The rules and the arithmetic that the ops of OpenCL.std share. */
@NullMarked
package dev.opdef.spirv.internal.opencl;

import org.jspecify.annotations.NullMarked;
