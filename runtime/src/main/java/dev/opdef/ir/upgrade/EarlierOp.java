package dev.opdef.ir.upgrade;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.function.BiFunction;

/**
 * An op on its way from an earlier form to today's. It need not be valid until all its forms have
 * been applied. What they leave alone carries over: operands, attributes, result types, regions,
 * successors and the location.
 */
public interface EarlierOp {
  /** Returns a builder whose ops go before this one, with its location. */
  Builder builder();

  /** Returns the op's location. */
  Location location();

  /** Returns what reports that the op cannot be upgraded. */
  Diagnostics diagnostics();

  /**
   * Returns the operands, as one list that may be changed. If the op keeps {@code
   * operandSegmentSizes}, set those to match.
   */
  List<Value<?>> operands();

  /** Returns an operand, and reports it if that is missing or its type is of another class. */
  <T extends Type> Value<T> operand(int index, Class<T> typeClass);

  /** Returns a result's type, and reports it if that is missing or of another class. */
  <T extends Type> T resultType(int index, Class<T> typeClass);

  /** Returns the regions, whose blocks may be changed. */
  List<Region> regions();

  /**
   * Sets one of today's attributes, by its handle. A shared form may use that of any of its ops.
   */
  <J> void set(AttributeMember<J> member, J value);

  /** Sets an attribute by its name: a declared one as it is stored, or an extra one. */
  void setAttribute(String name, Attribute value);

  /**
   * Gives a result another type.
   *
   * @param restore builds, after the op, the value that the users get in place of the new result
   */
  <T extends Type> void convertResult(
      int index, T type, BiFunction<Builder, Value<T>, Value<?>> restore);

  /** Drops the op, and gives its users other values of the same types. No later form is applied. */
  void replaceBy(List<? extends Value<?>> values);
}
