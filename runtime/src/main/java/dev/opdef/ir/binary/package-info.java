/** The words of one SPIR-V instruction, as generated encoders and decoders see them. */
@NullMarked
package dev.opdef.ir.binary;

import org.jspecify.annotations.NullMarked;
