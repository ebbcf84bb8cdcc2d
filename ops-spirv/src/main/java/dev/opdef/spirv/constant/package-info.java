/** Constants, specialization constants, and the attributes that hold their values. */
@NullMarked
package dev.opdef.spirv.constant;

import org.jspecify.annotations.NullMarked;
