/** The little of C++ in which ODS writes predicates, defaults and names. */
@NullMarked
package dev.opdef.tools.internal.ods.cpp;

import org.jspecify.annotations.NullMarked;
