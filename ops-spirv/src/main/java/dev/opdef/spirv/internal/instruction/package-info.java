/** The checks, texts and encodings of single instructions. */
@NullMarked
package dev.opdef.spirv.internal.instruction;

import org.jspecify.annotations.NullMarked;
