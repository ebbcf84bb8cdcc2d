package dev.opdef.ir.binary;

import dev.opdef.ir.Block;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.definition.Arity;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.SuccessorMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Gives the operand words of one instruction. A missing word or a bad id is a located error. */
public interface InstructionReader {
  /** Returns whether the instruction has more words. */
  boolean hasMore();

  /** Reads one literal word. */
  int word();

  /** Reads a literal string. */
  String string();

  /** Reads the id of a value. */
  Value<?> value();

  /** Reads the id of a constant and returns its value, or of a symbol and returns a reference. */
  Attribute constant();

  /** Reads the id of a type. */
  Type type();

  /** Reads the id of a block. */
  Block label();

  /** Returns an error at this instruction, for the caller to throw. */
  DiagnosticException error(String message);

  /** Reads a member's operands. One that is not single takes what is left. */
  default void operands(ValueMember member, OperationState state) {
    if (member.arity() == Arity.SINGLE || hasMore()) {
      state.addOperand(member, value());
    }
    while (member.arity() == Arity.VARIADIC && hasMore()) {
      state.addOperand(member, value());
    }
  }

  /** Reads an attribute from literal words, unless it may be absent and none is left. */
  default void literal(AttributeMember<?> member, OperationState state) {
    if (member.isRequired() || hasMore()) {
      state.setStored(member, member.kind().readLiteral(this));
    }
  }

  /** Reads an attribute from the id of a constant, unless it may be absent and none is left. */
  default void constantId(AttributeMember<?> member, OperationState state) {
    if (member.isRequired() || hasMore()) {
      state.setStored(member, member.kind().fromConstant(constant()));
    }
  }

  /** Reads the id of a type of some class. */
  default <T extends Type> T type(Class<T> typeClass) {
    Type type = type();
    if (!typeClass.isInstance(type)) {
      throw error(
          "expected a type of the class "
              + typeClass.getSimpleName()
              + ", but found '"
              + type
              + "'");
    }
    return typeClass.cast(type);
  }

  /** Reads a value of some kind from literal words. */
  default <J> J literal(AttributeKind<J> kind) {
    return valueOf(kind, kind.readLiteral(this));
  }

  /** Reads a value of some kind from the id of a constant. */
  default <J> J constantId(AttributeKind<J> kind) {
    return valueOf(kind, kind.fromConstant(constant()));
  }

  private <J> J valueOf(AttributeKind<J> kind, Attribute attribute) {
    if (kind.holds(attribute)) {
      return kind.unwrap(attribute);
    }
    throw error(
        attribute instanceof SymbolRefAttribute
            ? "needs a plain constant in the place of " + attribute
            : "cannot take the constant " + attribute);
  }

  /** Reads values until no word is left. Each must take at least one. */
  default <J> List<J> remaining(Supplier<J> element) {
    List<J> values = new ArrayList<>();
    while (hasMore()) {
      values.add(element.get());
    }
    return values;
  }

  /** Reads a member's successors. A variadic one takes what is left. */
  default void labels(SuccessorMember member, OperationState state) {
    if (!member.variadic()) {
      state.addSuccessor(label());
    }
    while (member.variadic() && hasMore()) {
      state.addSuccessor(label());
    }
  }
}
