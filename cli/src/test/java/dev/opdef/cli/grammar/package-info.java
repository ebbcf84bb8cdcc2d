/** Holds the SPIR-V declarations to the grammars of Khronos. */
@NullMarked
package dev.opdef.cli.grammar;

import org.jspecify.annotations.NullMarked;
