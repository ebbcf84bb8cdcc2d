/** The annotations that declare dialects, ops, types, attributes and enums. */
@NullMarked
package dev.opdef.dsl;

import org.jspecify.annotations.NullMarked;
