package dev.opdef.ir.spi;

/**
 * Takes the fields of an op's properties in bytecode, in order.
 *
 * @hidden
 */
public interface PropertyLayout {
  /** Adds an attribute that must be present. */
  void required(String name);

  /** Adds an attribute that may be absent. */
  void optional(String name);

  /** Adds segment sizes, which version 5 has here and later versions have at the end. */
  void segmentSizes(String name);

  /** Adds a native property, which its kind encodes. */
  void property(String name);

  /** Adds all that the op's definition declares. */
  void asDeclared();
}
