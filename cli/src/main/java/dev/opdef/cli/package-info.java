/** The {@code opdef} command: one class for each subcommand. */
@NullMarked
package dev.opdef.cli;

import org.jspecify.annotations.NullMarked;
