/** Passes: checks and changes that a jar offers by name, as flags of the command line. */
@NullMarked
package dev.opdef.ir.pass;

import org.jspecify.annotations.NullMarked;
