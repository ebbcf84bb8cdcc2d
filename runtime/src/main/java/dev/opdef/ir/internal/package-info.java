/** What the runtime's packages share and no program needs. */
@NullMarked
package dev.opdef.ir.internal;

import org.jspecify.annotations.NullMarked;
