/** What the dialect's packages share, and no program should use. */
@NullMarked
package dev.opdef.spirv.internal;

import org.jspecify.annotations.NullMarked;
