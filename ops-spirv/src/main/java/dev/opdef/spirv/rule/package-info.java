/**
 * What declarations of SPIR-V ops can name or call. The records behind the constraints and traits
 * are for generated code, and are not documented.
 *
 * <p>A format takes its custom directives from {@link TypeDirectives}, which write one type where
 * that says all, and from {@link ImageDirectives}. {@link ImageOf} and {@link FirstMemberOf} derive
 * one type from another, for {@code @TypesMatchWith}. {@link LiteralList} stores literal words, and
 * {@link MemoryEncoding} encodes an op with memory operands.
 *
 * <p>A verifier uses {@link Components} to treat scalars, vectors and matrices alike.
 */
@NullMarked
package dev.opdef.spirv.rule;

import org.jspecify.annotations.NullMarked;
