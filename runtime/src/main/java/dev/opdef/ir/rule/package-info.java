/**
 * What stands behind the standard traits and constraints. A declaration uses their annotations, and
 * generated code makes the records that check them, which are not documented.
 *
 * <p>A pass learns what an op does to memory from its {@link MemoryEffect}s, each a {@link
 * ReadsRule}, {@link WritesRule}, {@link AllocatesRule} or {@link FreesRule}:
 *
 * <pre>{@code
 * for (WritesRule write : op.definition().rules(WritesRule.class)) {
 *   System.out.println(write.affected(op));
 * }
 * }</pre>
 *
 * <p>{@link ElementTypeOf} and {@link BoolOfSameShape} derive one type from another, for
 * {@code @TypesMatchWith}. {@link Broadcasting} works out a result's shape, for an {@code @Infer}
 * method.
 */
@NullMarked
package dev.opdef.ir.rule;

import org.jspecify.annotations.NullMarked;
