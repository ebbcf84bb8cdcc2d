/** Describes a dialect in IRDL, which native MLIR loads at run time. */
@NullMarked
package dev.opdef.tools.internal.irdl;

import org.jspecify.annotations.NullMarked;
