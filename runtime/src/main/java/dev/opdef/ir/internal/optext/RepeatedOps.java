package dev.opdef.ir.internal.optext;

import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.internal.text.parse.Lexer;
import dev.opdef.ir.internal.text.parse.LineScanner;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what lines were parsed to. Models repeat their layers and shaders their instructions,
 * so most lines of a large file differ from an earlier one only in the names of values. Such a line
 * costs one scan, and its op shares the earlier op's attributes.
 *
 * <p>A line is remembered only if the real parser read just that line, and used its names as the
 * op's operands, in order. Another op must plainly start on the next line, as an op's parser may
 * look there to see where it ends.
 */
final class RepeatedOps {
  private static final int MAX_SLOT_BITS = 15;

  /** The table has a slot for about every 2^8 bytes of text. */
  private static final int BYTES_PER_SLOT_BITS = 8;

  /**
   * An operand in a remembered line.
   *
   * @param number what follows the name's {@code #}
   * @param twin the first operand that had the same value, which may be this one
   */
  private record Operand(Type type, int number, int twin) {}

  private record Known(
      LineScanner.Line line,
      int trailing,
      String defaultDialect,
      OperationState state,
      List<Operand> operands) {}

  private final Lexer lexer;
  private final ValueScopes values;
  private final LineScanner line;
  private final int shift;

  /**
   * The hash of the latest line for each slot. A line is remembered when it comes a second time.
   */
  private final int[] hashes;

  private final @Nullable Known[] known;
  private final List<ValueName> resolvedNames = new ArrayList<>();
  private final List<Value<?>> resolvedValues = new ArrayList<>();

  /** The slot for the line that the real parser is reading, or -1 if it is not to be remembered. */
  private int learning = -1;

  RepeatedOps(Lexer lexer, ValueScopes values, int textLength) {
    this.lexer = lexer;
    this.values = values;
    line = new LineScanner(lexer);
    int lengthBits = Integer.SIZE - Integer.numberOfLeadingZeros(textLength);
    int bits = Math.max(2, Math.min(lengthBits - BYTES_PER_SLOT_BITS, MAX_SLOT_BITS));
    shift = Integer.SIZE - bits;
    hashes = new int[1 << bits];
    known = new Known[1 << bits];
  }

  /** Reads the op that is next if its line is known. Else it reads nothing and returns null. */
  @Nullable Operation read(String defaultDialect) {
    learning = -1;
    if (!line.scan() || !line.isFollowedByDefinition()) {
      return null;
    }
    int hash = line.hash();
    int slot = hash >>> shift;
    Known earlier = known[slot];
    if (earlier != null
        && line.matches(earlier.line())
        && earlier.defaultDialect().equals(defaultDialect)
        && setOperands(earlier)) {
      earlier.state().setLocation(lexer.location(line.start()));
      line.skip(earlier.trailing());
      return earlier.state().create();
    }
    if (hashes[slot] == hash) {
      learning = slot;
      resolvedNames.clear();
      resolvedValues.clear();
    }
    hashes[slot] = hash;
    return null;
  }

  private boolean setOperands(Known earlier) {
    for (int i = 0; i < line.nameCount(); i++) {
      Operand operand = earlier.operands().get(i);
      ValueName name = new ValueName(line.nameStart(i), line.nameEnd(i), operand.number());
      // Where two operands were the same, nothing shows which name the parser put where.
      if (operand.twin() != i && !isSpelledAs(name, operand.twin())) {
        return false;
      }
      earlier.state().setOperand(i, values.resolve(name, operand.type()));
    }
    return true;
  }

  private boolean isSpelledAs(ValueName name, int other) {
    byte[] text = lexer.bytes();
    return Arrays.equals(
        text, name.position(), name.end(), text, line.nameStart(other), line.nameEnd(other));
  }

  /** Notes that the real parser has looked up a name. */
  void resolved(ValueName name, Value<?> value) {
    if (learning >= 0) {
      resolvedNames.add(name);
      resolvedValues.add(value);
    }
  }

  /** Remembers the op that the real parser has just made of a state, if its line allows that. */
  void remember(OperationState state, Operation op, String defaultDialect) {
    int slot = learning;
    learning = -1;
    if (slot < 0 || !wasJustTheLine(op)) {
      return;
    }
    Operand[] operands = new Operand[op.operandCount()];
    for (int i = 0; i < operands.length; i++) {
      ValueName name = resolvedNames.get(i);
      Value<?> value = resolvedValues.get(i);
      if (name.position() != line.nameStart(i) || value != op.operand(i)) {
        return;
      }
      operands[i] = new Operand(value.type(), name.number(), resolvedValues.indexOf(value));
    }
    int trailing = line.end() - lexer.previousEnd();
    known[slot] = new Known(line.keep(), trailing, defaultDialect, state, List.of(operands));
  }

  private boolean wasJustTheLine(Operation op) {
    return lexer.previousEnd() <= line.end()
        && lexer.position() > line.end()
        && op.regions().isEmpty()
        && op.successors().isEmpty()
        && op.operandCount() == line.nameCount()
        && resolvedNames.size() == line.nameCount();
  }
}
