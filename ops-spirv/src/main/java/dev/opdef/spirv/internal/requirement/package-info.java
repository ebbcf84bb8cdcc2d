/**
 * What a module must declare. {@link Needs} gathers it while the module is written. {@link
 * TripleCheck} holds a triple against that, and {@link TripleChoice} works out the least one.
 */
@NullMarked
package dev.opdef.spirv.internal.requirement;

import org.jspecify.annotations.NullMarked;
