/** Turns the chapters of the reference into static HTML. */
@NullMarked
package dev.opdef.tools.internal.site;

import org.jspecify.annotations.NullMarked;
