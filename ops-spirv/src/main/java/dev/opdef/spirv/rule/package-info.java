/** The records behind the constraints and traits of the dialect's structure. */
@NullMarked
package dev.opdef.spirv.rule;

import org.jspecify.annotations.NullMarked;
