/**
 * Conversions: passes that replace ops by those of other dialects, and types by other types.
 *
 * <p>A {@link Conversion} says which ops may remain, and what each type becomes. An op is lowered
 * by its own {@link dev.opdef.dsl.LowersTo}, or by a {@link dev.opdef.dsl.Lowering} method:
 *
 * <pre>{@code
 * @PassDef(name = "convert-angle-to-arith")
 * public record AngleToArith() implements Conversion {
 *   public boolean mayRemain(Operation op) {
 *     return !op.definition().dialect().equals("angle");
 *   }
 *
 *   public Optional<Type> convertType(Type type) {
 *     return Optional.of(type instanceof AngleType ? FloatType.F32 : type);
 *   }
 *
 *   @Lowering
 *   public AddFOp turn(TurnOp op, TurnAdaptor operands, ArithOps arith) {
 *     return arith.addf(operands.from(), operands.by());
 *   }
 * }
 * }</pre>
 *
 * <p>The op keeps its old types while it is lowered. The generated adaptor has the new ones, and a
 * {@link Converter} moves the op's regions.
 */
@NullMarked
package dev.opdef.core.convert;

import org.jspecify.annotations.NullMarked;
