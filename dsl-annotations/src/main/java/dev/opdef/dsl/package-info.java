/**
 * The annotations that declare dialects, ops, types, attributes and enums. An op is one interface,
 * from which the processor writes its class, parser, printer, verifier, builder and reference.
 *
 * <h2>An op</h2>
 *
 * <p>A {@link Dialect} on a package or a type names what stands in it. An {@link Op} is an
 * interface that extends {@code Operation}, and its abstract methods are its members, in order:
 * {@link Operand}, {@link Result}, {@link Attr}, {@link Body} and {@link Successor}. Its Javadoc is
 * its reference.
 *
 * <pre>{@code
 * @Op(name = "fade")
 * @AllTypesMatch({"clip", "faded"})
 * @Format("$clip `over` $millis attr-dict `:` type($clip)")
 * @Example("%faded = audio.fade %clip over 250 : tensor<8xf32>")
 * public interface FadeOp extends Operation {
 *   @Operand Value<TensorType> clip();
 *   @Attr @Min(0) int millis();
 *   @Result Value<TensorType> faded();
 * }
 * }</pre>
 *
 * <p>{@link Format} gives its syntax, and each {@link Example} is both shown and tested. An
 * attribute is a plain Java value, which {@link Default}, {@link Unit}, {@link SymbolName}, {@link
 * SymbolUse} and {@link Storage} say more about.
 *
 * <h2>Its rules</h2>
 *
 * <p>{@link dev.opdef.dsl.constraint Constraints} hold one member, and {@link dev.opdef.dsl.trait
 * traits} the whole op. What they cannot say is a default method: {@link Verify} checks, {@link
 * Infer} gives the result types, and {@link EntryArguments} a region's arguments.
 *
 * <h2>Families</h2>
 *
 * <p>What several ops share stands on an interface that they extend. {@link Where} adds a
 * constraint to an inherited member, {@link Describe} gives it other words, and {@link Order} moves
 * it. {@link Group} and {@link Specification} place the ops in the reference.
 *
 * <h2>Types, attributes and enums</h2>
 *
 * <p>A {@link TypeDef} or an {@link AttrDef} is an interface whose members are {@link Param}s. An
 * {@link EnumDef} is a Java enum, each constant of which may be a {@link Case}.
 *
 * <h2>SPIR-V</h2>
 *
 * <p>An op with an opcode is also encoded and decoded, as a core instruction or in an {@link
 * InstructionSet}. {@link Literal}, {@link ConstantId} and {@link NotEncoded} say how a member is
 * written. {@link Encoding} names a hand-written encoder, as {@link Syntax} names a hand-written
 * parser.
 */
@NullMarked
package dev.opdef.dsl;

import org.jspecify.annotations.NullMarked;
