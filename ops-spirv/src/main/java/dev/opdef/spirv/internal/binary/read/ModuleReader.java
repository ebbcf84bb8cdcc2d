package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.internal.Stages;
import dev.opdef.spirv.internal.binary.Layout;
import java.lang.annotation.Annotation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Reads a whole binary. The other readers reach each other through its fields. */
public final class ModuleReader {
  final Binary binary;
  final ModuleIndex index;
  final DecorationReader decorations;
  final TypeReader types;
  final ConstantReader constants;
  final SymbolNames symbols;
  final InstructionDecoder instructions;

  /** The graph constants and the operations on specialization constants that some body holds. */
  final BitSet repeatedInPlace = new BitSet();

  /** How many times the bodies hold such an operation. */
  int inlinedOperations;

  private final Context context;
  private final byte[] bytes;

  /** The module's ops, by the offset of their instruction. */
  private final SortedMap<Integer, Operation> ops = new TreeMap<>();

  /** Indexes a binary. */
  public ModuleReader(Context context, String sourceName, byte[] bytes) {
    this(context, sourceName, bytes, Set.of());
  }

  private ModuleReader(Context context, String sourceName, byte[] bytes, Set<Integer> kept) {
    this.context = context;
    this.bytes = bytes;
    binary = new Binary(sourceName, bytes);
    index = new ModuleIndex(context, binary);
    decorations = new DecorationReader(this, index.annotations);
    types = new TypeReader(context, this);
    constants = new ConstantReader(this);
    symbols = new SymbolNames(index.annotations);
    instructions = new InstructionDecoder(context, this, kept);
  }

  /**
   * Returns the verified module that the binary holds. It may be called once.
   *
   * @param keepers the trait of the ops that become generic instructions if they are invalid
   */
  public SpirvModuleOp readKeeping(
      Class<? extends Annotation> keepers, Consumer<Diagnostic> warnings) {
    SpirvModuleOp module = read();
    if (instructions.undecodable.isEmpty() && module.verify().isEmpty()) {
      return module;
    }
    Map<Integer, List<Diagnostic>> faults = new LinkedHashMap<>(instructions.undecodable);
    instructions.keepable.forEach(
        (id, op) -> {
          List<Diagnostic> errors = op.has(keepers) ? op.verify() : List.of();
          if (!errors.isEmpty()) {
            faults.put(id, errors);
          }
        });
    faults.values().stream()
        .flatMap(List::stream)
        .map(
            error ->
                Diagnostic.warning(error.location(), error.message() + "; kept as a spirv.ExtInst"))
        .forEach(warnings);
    return Stages.verified(
        faults.isEmpty()
            ? module
            : new ModuleReader(context, binary.name, bytes, faults.keySet()).read());
  }

  private SpirvModuleOp read() {
    OperationState state = readHeader();
    EntryPointReader entryPoints = new EntryPointReader(this);
    SymbolReader symbolReader = new SymbolReader(this, entryPoints);
    List<Integer> operations = new ArrayList<>();
    List<Integer> others = new ArrayList<>();
    for (int id : index.symbols) {
      if (definitionOf(id).is(CoreOpcode.SPEC_CONSTANT_OP)) {
        operations.add(id);
      } else {
        others.add(id);
        SymbolKind kind = SymbolKind.of(definitionOf(id).opcode()).orElseThrow();
        symbols.declare(id, kind, entryPoints.nameOf(id).orElse(""));
      }
    }
    for (int id : others) {
      ops.put(binary.definitions[id], symbolReader.read(id, definitionOf(id)));
    }
    for (Instruction in : index.entryPoints) {
      // As in MLIR, a shader's entry points follow its functions.
      int place =
          in.is(CoreOpcode.GRAPH_ENTRY_POINT_ARM) ? in.offset : binary.words.length + in.offset;
      ops.put(place, entryPoints.read(in));
    }
    keepUnusedGraphConstants();
    for (int id : operations) {
      if (!repeatedInPlace.get(id)) {
        symbols.use(id, definitionOf(id));
      }
    }
    readNamedOperations(symbolReader);
    keepUnplacedAnnotations(state);
    readNamedOperations(symbolReader);
    if (!types.arrays.lengthType().equals(IntegerType.I32)) {
      state.setAttribute(Layout.ARRAY_LENGTH_TYPE, TypeAttribute.of(types.arrays.lengthType()));
    }
    ops.values().forEach(state.region(0).addBlock()::append);
    return (SpirvModuleOp) state.create();
  }

  private Instruction definitionOf(int id) {
    return new Instruction(binary, binary.definitions[id]);
  }

  private OperationState readHeader() {
    Instruction in = index.memoryModel;
    if (in == null) {
      throw binary.error(binary.words.length, "the binary ends without an OpMemoryModel");
    }
    OperationState state = new OperationState(SpirvMembers.moduleDefinition(), in.location());
    state.set(
        SpirvMembers.moduleAddressingModel(), in.value(SpirvAttributes.addressingModelKind()));
    state.set(SpirvMembers.moduleMemoryModel(), in.value(SpirvAttributes.memoryModelKind()));
    in.finish();
    state.set(
        SpirvMembers.moduleVceTriple(),
        SpirvAttributes.vce(
            binary.version, List.copyOf(index.capabilities), List.copyOf(index.extensions)));
    int handleWidth = index.handleWidth.orElse(Layout.USUAL_HANDLE_WIDTH);
    if (handleWidth != Layout.USUAL_HANDLE_WIDTH) {
      state.setAttribute(Layout.HANDLE_WIDTH, IntegerAttribute.of(IntegerType.I32, handleWidth));
    }
    return state;
  }

  private void readNamedOperations(SymbolReader reader) {
    for (Integer id = symbols.nextOperation(); id != null; id = symbols.nextOperation()) {
      ops.put(binary.definitions[id], reader.read(id, definitionOf(id)));
    }
  }

  /**
   * The client supplies a graph constant whether or not it is used, so the first graph keeps it.
   */
  private void keepUnusedGraphConstants() {
    for (int id : index.graphConstants) {
      if (!repeatedInPlace.get(id)) {
        Instruction in = definitionOf(id);
        Operation graph =
            ops.values().stream()
                .filter(GraphOp.class::isInstance)
                .findFirst()
                .orElseThrow(() -> in.error("stands in a module that has no graph"));
        Operation constant =
            new ValueScope(this, new Block(), false).value(id, in).definingOp().orElseThrow();
        constant.moveBefore(((GraphOp) graph).body().entry().lastOp().orElseThrow());
      }
    }
  }

  /** Keeps on the module what is said of constants, and of types that nothing uses. */
  private void keepUnplacedAnnotations(OperationState state) {
    Deque<Attribute> unusedTypes = new ArrayDeque<>();
    Deque<Attribute> decoratedConstants = new ArrayDeque<>();
    Annotations annotations = index.annotations;
    // From the last id down, so that an outer type mostly takes its parts along.
    for (int id = annotations.lastUnplaced(binary.definitions.length);
        id > 0;
        id = annotations.lastUnplaced(id - 1)) {
      Instruction in = binary.definitions[id] == 0 ? null : definitionOf(id);
      if (in != null && index.types.get(id)) {
        Type type = types.get(id, in);
        if (annotations.lastUnplaced(id) != id) {
          unusedTypes.push(TypeAttribute.of(type));
        }
      } else if (in != null && ConstantReader.isConstant(in)) {
        Map<String, Attribute> entries = decorations.ofValue(id);
        entries.put(Layout.CONSTANT_VALUE, constants.attribute(id, in));
        decoratedConstants.push(DictionaryAttribute.of(entries));
      }
      if (annotations.lastUnplaced(id) == id && annotations.isDecorated(id)) {
        throw annotations
            .take(id)
            .get(0)
            .in()
            .error("id " + id + " is not something that can be decorated");
      }
    }
    setUnlessEmpty(state, Layout.UNUSED_TYPES, unusedTypes);
    setUnlessEmpty(state, Layout.DECORATED_CONSTANTS, decoratedConstants);
  }

  private static void setUnlessEmpty(
      OperationState state, String name, Collection<Attribute> elements) {
    if (!elements.isEmpty()) {
      state.setAttribute(name, ArrayAttribute.of(List.copyOf(elements)));
    }
  }
}
