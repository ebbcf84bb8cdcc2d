/** What the rules and the effects of the ops need to know of the IR around them. */
@NullMarked
package dev.opdef.spirv.internal.rewrite;

import org.jspecify.annotations.NullMarked;
