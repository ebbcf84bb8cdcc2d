/** What {@code opt} and {@code translate} share: inputs, chunks, diagnostics and passes. */
@NullMarked
package dev.opdef.cli.batch;

import org.jspecify.annotations.NullMarked;
