package dev.opdef.ir.binary;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.Arity;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.SuccessorMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.Blame;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.type.Type;

/** Takes the operand words of one instruction. The module's writer knows the ids. */
public interface InstructionWriter {
  /** Writes one literal word. */
  void word(int word);

  /** Writes a literal string. */
  void string(String text);

  /** Writes the id of a value. */
  void value(Value<?> value);

  /** Writes the id of a constant that holds {@code value}, or of the symbol that it names. */
  void constant(Attribute value);

  /** Writes the id of a type. */
  void type(Type type);

  /** Writes the id of a block. */
  void label(Block block);

  /** Writes the id of each of a member's operands. */
  default void operands(ValueMember member, Operation op) {
    if (member.arity() == Arity.SINGLE) {
      value(member.value(op));
    } else {
      member.values(op).forEach(this::value);
    }
  }

  /** Writes an attribute as literal words, unless it is absent. */
  default void literal(AttributeMember<?> member, Operation op) {
    if (member.stored(op) != null || member.defaultValue().isPresent()) {
      try {
        member.kind().writeLiteral(this, member.attribute(op));
      } catch (DiagnosticException refusal) {
        throw Blame.on(op.operationName(), op.location(), "encoder", refusal);
      }
    }
  }

  /** Writes an attribute as the id of a constant, unless it is absent. */
  default void constantId(AttributeMember<?> member, Operation op) {
    if (member.stored(op) != null || member.defaultValue().isPresent()) {
      Attribute value = member.attribute(op);
      constant(member.isIndirect(op, value) ? value : member.kind().toConstant(value));
    }
  }

  /** Writes a value of some kind as literal words. */
  default <J> void literal(AttributeKind<J> kind, J value) {
    kind.writeLiteral(this, kind.wrap(value));
  }

  /** Writes a value of some kind as the id of a constant. */
  default <J> void constantId(AttributeKind<J> kind, J value) {
    constant(kind.toConstant(kind.wrap(value)));
  }

  /** Writes the id of each of a member's successors. */
  default void labels(SuccessorMember member, Operation op) {
    member.blocks(op).forEach(this::label);
  }
}
