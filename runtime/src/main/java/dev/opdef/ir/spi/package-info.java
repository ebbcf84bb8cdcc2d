/**
 * What generated code builds on. Most of it is for that code alone, and is not documented.
 *
 * <p>The processor writes a {@link DialectProvider} for each dialect and instruction set, and
 * offers it as a service. A named module repeats that in a {@code provides} clause, and {@link
 * Context#of} takes providers where no service is to be looked up.
 *
 * <p>Each declared type and attribute is an {@link AbstractParameterized}, through which a tool
 * that knows no dialect can read its parameters.
 */
@NullMarked
package dev.opdef.ir.spi;

import dev.opdef.ir.Context;
import org.jspecify.annotations.NullMarked;
