/**
 * The words of one SPIR-V instruction, as encoders and decoders see them.
 *
 * <p>An op with an opcode gets both generated, and they take its members in order. Where the words
 * follow another plan, {@code @Encoding} names an {@link OpEncoding}. That writes to an {@link
 * InstructionWriter} and reads from an {@link InstructionReader}, in values, types and constants;
 * the module's writer and reader look after the ids, the opcode and the result.
 *
 * <pre>{@code
 * public void encode(InstructionWriter out, Operation op) {
 *   out.value(op.operand(0));
 * }
 *
 * public void decode(InstructionReader in, OperationState state) {
 *   state.addOperand(in.value());
 * }
 * }</pre>
 *
 * <p>A type with an opcode is treated alike, with a {@link TypeEncoding}. Where only one parameter
 * is out of the ordinary, its storage is a {@link ParameterEncoding}.
 */
@NullMarked
package dev.opdef.ir.binary;

import org.jspecify.annotations.NullMarked;
