package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.internal.binary.Layout;
import dev.opdef.spirv.internal.binary.Signs;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;

/**
 * The operands of an instruction that is being written. They are gathered apart from any section,
 * because asking for an id may write other instructions first.
 */
sealed class Draft implements InstructionWriter permits TypeDraft {
  /** The most operand words that an instruction can have. */
  static final int MAX_OPERANDS = 0xFFFF - 1;

  /** All that tells apart the instructions that are written only once. */
  record Key(int opcode, int type, DenseArrayAttribute operands, Object distinction) {}

  private final ModuleWriter module;
  private final Words operands = new Words();
  private int signedConstants;
  private int constantCount;

  Draft(ModuleWriter module) {
    this.module = module;
  }

  Draft add(int word) {
    operands.add(word);
    return this;
  }

  <J> Draft add(EnumKind<J> kind, J value) {
    module.needs.addValue(kind, value, module.focus());
    return add((int) kind.numberOf(value));
  }

  Draft addAll(List<Integer> words) {
    words.forEach(operands::add);
    return this;
  }

  Draft addType(Type type) {
    return add(module.types.id(type));
  }

  Draft addString(String text) {
    string(text);
    return this;
  }

  /** Adds a number, of which a signed one that is narrower than a word fills the word. */
  Draft addNumber(Type type, long bits) {
    int width = type instanceof FloatType real ? real.width() : ((IntegerType) type).width();
    int spare = Long.SIZE - width;
    boolean signed = type instanceof IntegerType integer && integer.isSigned();
    long extended = signed ? (bits << spare) >> spare : (bits << spare) >>> spare;
    add((int) extended);
    return width > Integer.SIZE ? add((int) (extended >>> Integer.SIZE)) : this;
  }

  /** Makes some of the constants that an op's encoder is about to write signed. */
  void signConstants(Operation op) {
    if (op.extraAttributes().get(Layout.SIGNED_CONSTANTS).orElse(null)
            instanceof DenseArrayAttribute which
        && which.elementType().equals(IntegerType.I32)) {
      for (int index : which.toIntArray()) {
        signedConstants |= 1 << index;
      }
    }
  }

  @Override
  public void word(int word) {
    operands.add(word);
  }

  @Override
  public void string(String text) {
    if (text.indexOf('\0') >= 0) {
      throw module.error("has a string with a zero byte, which a binary cannot hold");
    }
    byte[] bytes = StringAttribute.of(text).bytes();
    int padded = (bytes.length / Integer.BYTES + 1) * Integer.BYTES;
    IntBuffer words =
        ByteBuffer.wrap(Arrays.copyOf(bytes, padded)).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    while (words.hasRemaining()) {
      operands.add(words.get());
    }
  }

  @Override
  public void value(Value<?> value) {
    operands.add(module.values.id(value));
  }

  @Override
  public void constant(Attribute value) {
    boolean signed = ((signedConstants >>> constantCount++) & 1) != 0;
    operands.add(module.constants.id(signed ? Signs.retyped(value, Signs.SIGNED) : value));
  }

  @Override
  public void type(Type type) {
    addType(type);
  }

  @Override
  public <J> void literal(AttributeKind<J> kind, J value) {
    noteNeeds(kind, value);
    InstructionWriter.super.literal(kind, value);
  }

  @Override
  public <J> void constantId(AttributeKind<J> kind, J value) {
    noteNeeds(kind, value);
    InstructionWriter.super.constantId(kind, value);
  }

  private <J> void noteNeeds(AttributeKind<J> kind, J value) {
    if (kind instanceof EnumKind<J> cases) {
      module.needs.addValue(cases, value, module.focus());
    }
  }

  @Override
  public void label(Block block) {
    throw module.error("names a block, which only the core branches can do in a binary");
  }

  void emit(CoreOpcode opcode, Section section) {
    emit(opcode.number(), module.section(section));
  }

  void emit(CoreOpcode opcode, Words out) {
    emit(opcode.number(), out);
  }

  /** Writes the instruction, and leaves this draft empty for the next. */
  void emit(int opcode, Words out) {
    out.add(firstWord(opcode, operands.size()));
    out.addAll(operands);
    operands.clear();
    signedConstants = 0;
    constantCount = 0;
  }

  /** Writes an instruction that defines {@code id}, which has no type if {@code type} is 0. */
  void define(CoreOpcode opcode, int type, int id, Section section) {
    define(opcode.number(), type, id, section);
  }

  void define(int opcode, int type, int id, Section section) {
    Words out = module.section(section);
    out.add(firstWord(opcode, operands.size() + (type == 0 ? 1 : 2)));
    if (type != 0) {
      out.add(type);
    }
    out.add(id);
    out.addAll(operands);
  }

  /** Returns the id of a type or a constant with these operands, which is written only once. */
  int intern(CoreOpcode opcode, int type) {
    return intern(opcode, type, Section.GLOBALS, opcode, id -> {});
  }

  /**
   * Returns the id of an instruction with these operands.
   *
   * @param distinction what else must be equal for two such instructions to be one
   * @param whenNew what to do with the id if the instruction is written now
   */
  int intern(
      CoreOpcode opcode, int type, Section section, Object distinction, IntConsumer whenNew) {
    return intern(opcode.number(), type, section, distinction, whenNew);
  }

  int intern(int opcode, int type, Section section, Object distinction, IntConsumer whenNew) {
    Key key = new Key(opcode, type, operands.snapshot(), distinction);
    Integer known = module.interned.get(key);
    if (known != null) {
      return known;
    }
    int id = module.newId();
    module.interned.put(key, id);
    module.internedKeys.put(id, key);
    define(opcode, type, id, section);
    whenNew.accept(id);
    return id;
  }

  /** Returns the id of an instruction like one that was interned, and apart from it. */
  static int copy(ModuleWriter module, int id, Object distinction) {
    Key key = Objects.requireNonNull(module.internedKeys.get(id));
    Draft draft = module.draft();
    Arrays.stream(key.operands().toIntArray()).forEach(draft::add);
    return draft.intern(key.opcode(), key.type(), Section.GLOBALS, distinction, copy -> {});
  }

  private int firstWord(int opcode, int operandCount) {
    if (operandCount > MAX_OPERANDS) {
      throw module.tooLong(operandCount);
    }
    return ((operandCount + 1) << 16) | opcode;
  }
}
