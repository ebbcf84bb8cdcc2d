/** Data as people write and read it: literals without types, and the wording of errors. */
@NullMarked
package dev.opdef.ir.internal.data;

import org.jspecify.annotations.NullMarked;
