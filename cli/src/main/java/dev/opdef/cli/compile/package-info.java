/** Compiling declarations and loading dialects without a build tool. */
@NullMarked
package dev.opdef.cli.compile;

import org.jspecify.annotations.NullMarked;
