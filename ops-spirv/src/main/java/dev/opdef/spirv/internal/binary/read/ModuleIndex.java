package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Context;
import dev.opdef.ir.definition.Opcode;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.internal.binary.Layout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a binary, which checks the word counts and notes where everything outside functions
 * stands. What it notes is read later, when something needs it.
 */
final class ModuleIndex {
  final Annotations annotations = new Annotations();
  final Set<Capability> capabilities = new LinkedHashSet<>();
  final Set<String> extensions = new LinkedHashSet<>();
  final List<Instruction> entryPoints = new ArrayList<>();

  /** The ids of variables, specialization constants, functions and the like, in order. */
  final List<Integer> symbols = new ArrayList<>();

  final List<Integer> graphConstants = new ArrayList<>();

  /** The ids of types. */
  final BitSet types = new BitSet();

  /** The ids of the constants that ops with their opcodes stand for, such as literal samplers. */
  final BitSet declaredConstants = new BitSet();

  /** The ids that an extended instruction takes, which only then need a value if they are void. */
  final BitSet extendedOperands = new BitSet();

  /** The ids of 64-bit integers, on which a switch has cases of two words. */
  final BitSet wideIntegers = new BitSet();

  @Nullable Instruction memoryModel;
  OptionalInt handleWidth = OptionalInt.empty();
  boolean copiesLogically;
  boolean hasCooperativeVectors;

  private final Context context;
  private final BitSet wideTypes = new BitSet();

  ModuleIndex(Context context, Binary binary) {
    this.context = context;
    int offset = Layout.HEADER_WORDS;
    Instruction open = null;
    while (offset < binary.words.length) {
      Instruction in = new Instruction(binary, offset);
      noteWidth(binary, in);
      if (open == null) {
        if (in.isInGrammar()) {
          noteGlobal(in);
        } else {
          noteDeclared(in);
        }
        open = in.is(CoreOpcode.FUNCTION) || in.is(CoreOpcode.GRAPH_ARM) ? in : null;
      } else if (in.is(CoreOpcode.FUNCTION_END) || in.is(CoreOpcode.GRAPH_END_ARM)) {
        if (in.is(CoreOpcode.FUNCTION_END) != open.is(CoreOpcode.FUNCTION)) {
          throw in.error("this does not end what starts at word " + open.offset);
        }
        in.finish();
        open = null;
      } else {
        noteLocal(in);
      }
      offset = in.end;
    }
    if (open != null) {
      throw open.error("the binary is cut short at word " + offset + ", before this ends");
    }
  }

  private void noteWidth(Binary binary, Instruction in) {
    if (!wideTypes.isEmpty() && in.remaining() >= 2) {
      int type = binary.words[in.offset + 1];
      int result = binary.words[in.offset + 2];
      if (type > 0 && wideTypes.get(type) && in.couldBeId(result)) {
        wideIntegers.set(result);
      }
    }
  }

  private void noteLocal(Instruction in) {
    if (InstructionDecoder.isExtended(in)) {
      Instruction operands = in.from(4);
      while (operands.hasMore()) {
        int word = operands.word();
        if (in.couldBeId(word)) {
          extendedOperands.set(word);
        }
      }
    } else if (in.is(CoreOpcode.UNDEF)) {
      defineResult(in);
    } else if (in.is(CoreOpcode.COPY_LOGICAL)) {
      copiesLogically = true;
    }
  }

  private void noteGlobal(Instruction in) {
    switch (in.opcode()) {
      case NOP, LINE, NO_LINE, SOURCE, SOURCE_CONTINUED, SOURCE_EXTENSION, MODULE_PROCESSED -> {}
      // Types are read on demand, so none needs to be announced.
      case TYPE_FORWARD_POINTER -> {}
      case CAPABILITY -> {
        capabilities.add(in.value(SpirvAttributes.capabilityKind()));
        in.finish();
      }
      case EXTENSION -> {
        extensions.add(in.string());
        in.finish();
      }
      case MEMORY_MODEL -> {
        if (memoryModel != null) {
          throw in.error("the module already has a memory model");
        }
        memoryModel = in;
      }
      case SAMPLER_IMAGE_ADDRESSING_MODE_NV -> {
        if (handleWidth.isPresent()) {
          throw in.error("the module already has a width for handles");
        }
        handleWidth = OptionalInt.of(in.word());
        in.finish();
      }
      case ENTRY_POINT, EXECUTION_MODE, EXECUTION_MODE_ID, GRAPH_ENTRY_POINT_ARM ->
          entryPoints.add(in);
      case NAME, MEMBER_NAME -> annotations.addName(in);
      case DECORATE, DECORATE_ID, DECORATE_STRING -> annotations.add(in, false);
      case MEMBER_DECORATE, MEMBER_DECORATE_ID_EXT, MEMBER_DECORATE_STRING ->
          annotations.add(in, true);
      case GROUP_DECORATE -> annotations.addGroup(in, false);
      case GROUP_MEMBER_DECORATE -> annotations.addGroup(in, true);
      case DECORATION_GROUP -> annotations.declareGroup(in);
      case STRING, EXT_INST_IMPORT -> in.defineGlobal(in.id());
      case UNDEF,
          CONSTANT,
          CONSTANT_TRUE,
          CONSTANT_FALSE,
          CONSTANT_NULL,
          CONSTANT_COMPOSITE,
          CONSTANT_COMPOSITE_REPLICATE_EXT ->
          defineResult(in);
      case GRAPH_CONSTANT_ARM -> graphConstants.add(defineResult(in));
      default -> noteTypeOrSymbol(in);
    }
  }

  private void noteTypeOrSymbol(Instruction in) {
    if (SymbolKind.of(in.opcode()).isPresent()) {
      symbols.add(defineResult(in));
    } else if (in.opcode().spelling().startsWith("OpType")
        && !in.is(CoreOpcode.TYPE_STRUCT_CONTINUED_INTEL)) {
      // One that no jar declares is an error only once it is needed.
      noteType(in);
    } else {
      noteDeclared(in);
    }
  }

  /** Notes a type or a constant that only its declaration knows for one. */
  private void noteDeclared(Instruction in) {
    if (context.type(in.number()).isPresent()) {
      noteType(in);
    } else if (context
        .op(new Opcode("", in.number()))
        .filter(op -> GlobalValueOp.class.isAssignableFrom(op.javaType()))
        .isPresent()) {
      declaredConstants.set(defineResult(in));
    } else {
      throw in.unsupported();
    }
  }

  private void noteType(Instruction in) {
    int id = in.id();
    in.defineGlobal(id);
    types.set(id);
    hasCooperativeVectors |= in.is(CoreOpcode.TYPE_VECTOR_ID_EXT);
    wideTypes.set(id, in.is(CoreOpcode.TYPE_INT) && in.word() > Integer.SIZE);
  }

  private static int defineResult(Instruction in) {
    int id = in.from(1).id();
    in.defineGlobal(id);
    return id;
  }
}
