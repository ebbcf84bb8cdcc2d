/** What generated code builds on. Programs and declarations seldom need it. */
@NullMarked
package dev.opdef.ir.spi;

import org.jspecify.annotations.NullMarked;
