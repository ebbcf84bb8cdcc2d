/**
 * What the parameters of an {@link dev.opdef.dsl.Evaluate} method can ask for: an integer read as
 * {@link Signed} or {@link Unsigned}, the {@link Bits} of any number, or what is known {@link Of} a
 * member.
 */
@NullMarked
package dev.opdef.dsl.meaning;

import org.jspecify.annotations.NullMarked;
