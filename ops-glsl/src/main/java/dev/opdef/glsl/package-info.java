/**
 * The extended instruction set GLSL.std.450, as ops of the spirv dialect.
 *
 * <p>With this jar loaded, the set's instructions are read and written as {@code spirv.GL} ops,
 * each a {@link GlOp}. {@link GlOps} builds them, inside a function:
 *
 * <pre>{@code
 * Value<?> tangent = new GlOps(body).tan(angle).result(0);
 * }</pre>
 *
 * <p>Most ops are nested by topic, as in {@link Trigonometry}, {@link Exponentials} and {@link
 * Geometry}. Their members and constraints come from a family, such as {@link FloatUnaryOp} or
 * {@link IntegerBinaryOp}, so one like {@link TanOp} declares only its name, its number, its
 * meaning and its words.
 */
@NullMarked
package dev.opdef.glsl;

import org.jspecify.annotations.NullMarked;
