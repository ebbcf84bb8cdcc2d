package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.location.Location;
import dev.opdef.spirv.enums.CoreOpcode;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One instruction of a binary, and a position in its words. */
final class Instruction {
  private static final @Nullable CoreOpcode[] BY_NUMBER = byNumber();

  final int offset;
  final int end;
  private final Binary binary;
  private int position;

  Instruction(Binary binary, int offset) {
    this.binary = binary;
    this.offset = offset;
    position = offset + 1;
    int count = binary.words[offset] >>> 16;
    end = offset + count;
    if (count == 0) {
      throw error("the word count is 0");
    }
    if (end > binary.words.length) {
      int left = binary.words.length - offset;
      throw error(
          "the binary is cut short: the word count is " + count + ", but " + left + " are left");
    }
  }

  private static @Nullable CoreOpcode[] byNumber() {
    @Nullable CoreOpcode[] table = new CoreOpcode[1 << Short.SIZE];
    for (CoreOpcode opcode : CoreOpcode.values()) {
      table[opcode.number()] = opcode;
    }
    return table;
  }

  /** Returns the instruction that defines an id outside functions. */
  Instruction definitionOf(int id) {
    if (binary.definitions[id] == 0) {
      throw error("id " + id + " is not defined, or not at this point");
    }
    return new Instruction(binary, binary.definitions[id]);
  }

  /** Returns the instruction after this one, which is within a function or a graph. */
  Instruction next() {
    return new Instruction(binary, end);
  }

  boolean couldBeId(int word) {
    return word > 0 && word < binary.definitions.length;
  }

  int number() {
    return binary.words[offset] & 0xFFFF;
  }

  /**
   * Returns whether the opcode is one of {@link CoreOpcode}. Another jar may declare later ones.
   */
  boolean isInGrammar() {
    return BY_NUMBER[number()] != null;
  }

  CoreOpcode opcode() {
    CoreOpcode opcode = BY_NUMBER[number()];
    if (opcode == null) {
      throw unsupported();
    }
    return opcode;
  }

  boolean is(CoreOpcode opcode) {
    return number() == opcode.number();
  }

  /** Returns this instruction, read anew from one of its operand words. */
  Instruction from(int operand) {
    Instruction again = new Instruction(binary, offset);
    again.position += operand;
    return again;
  }

  /** Returns how many operand words have been read. */
  int consumed() {
    return position - offset - 1;
  }

  int remaining() {
    return end - position;
  }

  boolean hasMore() {
    return position < end;
  }

  int word() {
    if (position >= end) {
      throw error("the word count of " + (end - offset) + " is too small for its operands");
    }
    return binary.words[position++];
  }

  /** Reads a number of some width, whose low word comes first. */
  long bits(int width) {
    long low = Integer.toUnsignedLong(word());
    return width > Integer.SIZE ? low | ((long) word() << Integer.SIZE) : low;
  }

  List<Integer> remainingWords() {
    List<Integer> rest = new ArrayList<>();
    while (hasMore()) {
      rest.add(word());
    }
    return rest;
  }

  int id() {
    int id = word();
    if (!couldBeId(id)) {
      throw error(
          "id "
              + Integer.toUnsignedString(id)
              + " is out of bounds: ids are above 0 and below "
              + binary.definitions.length);
    }
    return id;
  }

  String string() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    while (hasMore()) {
      int word = word();
      for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
        if (((word >>> shift) & 0xFF) == 0) {
          return StringAttribute.of(bytes.toByteArray()).value();
        }
        bytes.write(word >>> shift);
      }
    }
    throw error("a string does not end within the instruction");
  }

  <J> J value(EnumKind<J> kind) {
    return valueOf(kind, Integer.toUnsignedLong(word()));
  }

  <J> J valueOf(EnumKind<J> kind, long number) {
    return kind.ofNumber(number)
        .orElseThrow(() -> error("unknown " + kind.javaType().getSimpleName() + " " + number));
  }

  /** Checks that all words have been read. */
  void finish() {
    if (hasMore()) {
      throw error("the word count of " + (end - offset) + " is " + remaining() + " too many");
    }
  }

  /** Checks that nothing defines an id yet, and gives it a meaning within a function. */
  void defineLocal(int id, Object meaning) {
    requireUndefined(id);
    binary.meanings[id] = meaning;
  }

  /** Checks that nothing defines an id yet, and notes that this instruction does. */
  void defineGlobal(int id) {
    requireUndefined(id);
    binary.definitions[id] = offset;
  }

  private void requireUndefined(int id) {
    if (binary.definitions[id] != 0 || binary.meanings[id] != null) {
      throw error("id " + id + " is defined twice");
    }
  }

  Location location() {
    CoreOpcode opcode = BY_NUMBER[number()];
    String name = opcode != null ? opcode.spelling() : "opcode " + number();
    return Location.binary(binary.name, offset, name);
  }

  DiagnosticException error(String message) {
    return new DiagnosticException(Diagnostic.error(location(), message));
  }

  DiagnosticException unsupported() {
    return error("opcode " + number() + " is not supported here");
  }

  /** Gives this instruction's place to an error that a type's or an attribute's factory raised. */
  DiagnosticException locate(DiagnosticException e) {
    Diagnostic first = e.diagnostics().get(0);
    return first.location().equals(Location.UNKNOWN) ? error(first.message()) : e;
  }
}
