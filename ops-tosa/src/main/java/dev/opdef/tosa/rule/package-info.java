/**
 * What tosa's traits say, for tools that reason about targets. The records that only check
 * something are for generated code, and are not documented.
 *
 * <p>An op's table of types is its {@link SupportRow}s, and each {@link ColumnRule} says which
 * members stand in a column. A {@link GatedValue}, a {@link LevelBound} and {@link
 * ConstantOperands} are the further demands.
 *
 * <pre>{@code
 * for (SupportRow row : context.op(AddOp.class).rules(SupportRow.class)) {
 *   System.out.println(row.type() + " needs one of " + row.profiles());
 * }
 * }</pre>
 *
 * <p>{@link AttributeSyntax} is the custom directive that gives an op both spellings of its
 * attributes.
 */
@NullMarked
package dev.opdef.tosa.rule;

import org.jspecify.annotations.NullMarked;
