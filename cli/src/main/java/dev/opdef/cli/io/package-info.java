/** Where a command's input comes from, and how its output is written safely. */
@NullMarked
package dev.opdef.cli.io;

import org.jspecify.annotations.NullMarked;
