/** The arguments, results and progress of {@code opdef run}. */
@NullMarked
package dev.opdef.cli.run;

import org.jspecify.annotations.NullMarked;
