/**
 * What a declaration says, at run time: ops, their members, traits and constraints, types,
 * attributes and enums.
 */
@NullMarked
package dev.opdef.ir.definition;

import org.jspecify.annotations.NullMarked;
