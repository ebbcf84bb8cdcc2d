/** What reading a file takes, whether it is text or bytecode. */
@NullMarked
package dev.opdef.ir.internal.load;

import org.jspecify.annotations.NullMarked;
