/**
 * Traits of a whole op, and the annotation that defines more of them.
 *
 * <p>A trait stands on an op or a family, and {@code op.has(Pure.class)} asks for it. The verifier
 * checks those that can be checked. They state:
 *
 * <ul>
 *   <li>how types relate: {@link AllTypesMatch}, {@link SameOperandsAndResultType}, {@link
 *       SameTypeOperands} and {@link TypesMatchWith}, from which the parser and the builder also
 *       learn types; and {@link AllShapesMatch}, {@link Broadcasts}, {@link TypeImplies} and their
 *       like, which only check;
 *   <li>what the op does: {@link Pure} or {@link NoMemoryEffect}, or else {@link Reads}, {@link
 *       Writes}, {@link Allocates} and {@link Frees}; {@link Commutative} and {@link ConstantLike};
 *   <li>where it stands: {@link Terminator}, {@link HasParent} and {@link HasAncestor};
 *   <li>what its regions hold: {@link SingleBlock}, {@link ImplicitTerminator}, {@link
 *       IsolatedFromAbove}, {@link GraphRegions} and {@link SingleBlocksAreGraphs};
 *   <li>what it names: {@link Symbol} and {@link SymbolTable};
 *   <li>how it was once written: {@link Replaces}.
 * </ul>
 *
 * <p>Your own trait is an annotation with {@link Trait}. It may carry other traits, and name the
 * record that checks it in {@link ImplementedBy}.
 *
 * <pre>{@code
 * @Trait("the op works on each element of one type")
 * @Pure
 * @SameOperandsAndResultType
 * public @interface Pointwise {}
 * }</pre>
 */
@NullMarked
package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import org.jspecify.annotations.NullMarked;
