/** What the loaded dialects offer, by name and by number. */
@NullMarked
package dev.opdef.ir.internal.catalog;

import org.jspecify.annotations.NullMarked;
