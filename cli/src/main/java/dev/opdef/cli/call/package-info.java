/** What a subcommand is, and how its arguments are declared and read. */
@NullMarked
package dev.opdef.cli.call;

import org.jspecify.annotations.NullMarked;
