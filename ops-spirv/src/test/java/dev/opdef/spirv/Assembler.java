package dev.opdef.spirv;

import dev.opdef.spirv.enums.CoreOpcode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds binaries word by word, in shapes that the writer would not produce. */
final class Assembler {
  static final int VOID = 1;
  static final int BOOL = 2;
  static final int UINT = 3;
  static final int TRUE = 4;
  static final int ONE = 5;
  static final int TWO = 6;
  private static final int SIGNATURE = 7;
  static final int MAIN = 8;

  private final List<Integer> words = new ArrayList<>(List.of(0x07230203, 0x10300, 0, 10_000, 0));

  /** Starts a shader that has the ids above, and in which free ids start at 10. */
  static Assembler shader() {
    return new Assembler()
        .op(CoreOpcode.CAPABILITY, 1)
        .op(CoreOpcode.CAPABILITY, 5)
        .op(CoreOpcode.MEMORY_MODEL, 0, 1)
        .op(CoreOpcode.TYPE_VOID, VOID)
        .op(CoreOpcode.TYPE_BOOL, BOOL)
        .op(CoreOpcode.TYPE_INT, UINT, 32, 0)
        .op(CoreOpcode.CONSTANT_TRUE, BOOL, TRUE)
        .op(CoreOpcode.CONSTANT, UINT, ONE, 1)
        .op(CoreOpcode.CONSTANT, UINT, TWO, 2)
        .op(CoreOpcode.TYPE_FUNCTION, SIGNATURE, VOID);
  }

  /** Adds an instruction whose operands are numbers and ASCII strings. */
  Assembler op(CoreOpcode opcode, Object... operands) {
    return op(opcode.number(), operands);
  }

  Assembler op(int opcode, Object... operands) {
    int start = words.size();
    words.add(0);
    for (Object operand : operands) {
      if (operand instanceof String text) {
        byte[] padded =
            Arrays.copyOf(text.getBytes(StandardCharsets.US_ASCII), text.length() / 4 * 4 + 4);
        ByteBuffer bytes = ByteBuffer.wrap(padded).order(ByteOrder.LITTLE_ENDIAN);
        while (bytes.hasRemaining()) {
          words.add(bytes.getInt());
        }
      } else {
        words.add((Integer) operand);
      }
    }
    return set(start, ((words.size() - start) << 16) | opcode);
  }

  /** Starts a function and its first block. */
  Assembler function(int label) {
    return op(CoreOpcode.FUNCTION, VOID, MAIN, 0, SIGNATURE).label(label);
  }

  Assembler label(int id) {
    return op(CoreOpcode.LABEL, id);
  }

  /** Returns from the function, and ends it. */
  Assembler end() {
    return op(CoreOpcode.RETURN).op(CoreOpcode.FUNCTION_END);
  }

  /** Adds a private variable of a type, under the ids {@code id} and {@code id + 1}. */
  Assembler variable(int id, int type) {
    return op(CoreOpcode.TYPE_POINTER, id + 1, 6, type).op(CoreOpcode.VARIABLE, id + 1, id, 6);
  }

  Assembler set(int offset, int word) {
    words.set(offset, word);
    return this;
  }

  int offset() {
    return words.size();
  }

  byte[] bytes() {
    return bytes(ByteOrder.LITTLE_ENDIAN);
  }

  byte[] bytes(ByteOrder order) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * words.size()).order(order);
    words.forEach(bytes::putInt);
    return bytes.array();
  }
}
