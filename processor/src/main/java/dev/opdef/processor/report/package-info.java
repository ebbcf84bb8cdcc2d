/** The mistakes that a declaration can hold, and where they are shown. */
@NullMarked
package dev.opdef.processor.report;

import org.jspecify.annotations.NullMarked;
