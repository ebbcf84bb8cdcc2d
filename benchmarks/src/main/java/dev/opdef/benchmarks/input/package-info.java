/** Writes the inputs. The same size always gives the same bytes. */
@NullMarked
package dev.opdef.benchmarks.input;

import org.jspecify.annotations.NullMarked;
