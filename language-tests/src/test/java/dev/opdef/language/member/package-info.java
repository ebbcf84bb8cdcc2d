/** A dialect with one member of each sort that can be set or renamed, and its tests. */
@NullMarked
package dev.opdef.language.member;

import org.jspecify.annotations.NullMarked;
