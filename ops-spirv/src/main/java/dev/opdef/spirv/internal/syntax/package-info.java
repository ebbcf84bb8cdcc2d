/** The parts of the dialect's text that no format can state. */
@NullMarked
package dev.opdef.spirv.internal.syntax;

import org.jspecify.annotations.NullMarked;
