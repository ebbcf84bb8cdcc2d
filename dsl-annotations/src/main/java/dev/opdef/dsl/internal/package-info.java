/** What the processor and the runtime share and no program needs. */
@NullMarked
package dev.opdef.dsl.internal;

import org.jspecify.annotations.NullMarked;
