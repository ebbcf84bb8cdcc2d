/** What a module must declare to use an op or a value of an enum. */
@NullMarked
package dev.opdef.spirv.availability;

import org.jspecify.annotations.NullMarked;
