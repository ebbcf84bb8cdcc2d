/** Java declarations as values, and their text. */
@NullMarked
package dev.opdef.tools.internal.ods.source;

import org.jspecify.annotations.NullMarked;
