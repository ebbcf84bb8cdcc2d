package dev.opdef.core.convert;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.type.Type;
import java.util.List;

/**
 * What generated adaptors extend. It reads an op's members by name, in their new types.
 *
 * @hidden
 */
public abstract class Adaptor {
  private final Operation op;
  private final Converter converter;

  /** For generated subclasses. */
  protected Adaptor(Operation op, Converter converter) {
    this.op = op;
    this.converter = converter;
  }

  /** Returns the operands of a member. */
  protected final List<Value<?>> operandsOf(String name) {
    return converter.convert(member(name).values(op));
  }

  /** Returns the operands of a member, by group. */
  protected final List<List<Value<?>>> groupsOf(String name) {
    return member(name).groups(op).stream().map(converter::convert).toList();
  }

  /** Returns the types of the results of a member. */
  protected final List<Type> typesOf(String name) {
    return member(name).types(op).stream().map(converter::convert).toList();
  }

  private ValueMember member(String name) {
    return (ValueMember) op.definition().member(name).orElseThrow();
  }
}
