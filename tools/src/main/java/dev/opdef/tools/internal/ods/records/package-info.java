/** The records that {@code llvm-tblgen --dump-json} writes. */
@NullMarked
package dev.opdef.tools.internal.ods.records;

import org.jspecify.annotations.NullMarked;
