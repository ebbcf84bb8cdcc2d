package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.spirv.AnyEntryPointOp;
import dev.opdef.spirv.AnyExecutionModeOp;
import dev.opdef.spirv.EntryPointOp;
import dev.opdef.spirv.ExecutionModeIdOp;
import dev.opdef.spirv.ExecutionModeOp;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.GlobalExtInstOp;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.VceAttribute;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.constant.ConstantSymbolOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.Stages;
import dev.opdef.spirv.internal.binary.HandleWidths;
import dev.opdef.spirv.internal.binary.Layout;
import dev.opdef.spirv.internal.requirement.Findings;
import dev.opdef.spirv.internal.requirement.Needs;
import dev.opdef.spirv.internal.requirement.TripleCheck;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes a whole module, which is valid. The other writers reach each other through its fields. */
public final class ModuleWriter {
  private static final int MAX_DEFINITION_DEPTH = 300;

  final Needs needs;
  final VceAttribute triple;
  final AnnotationWriter annotations;
  final TypeWriter types;
  final ImplicitBlocks blocks = new ImplicitBlocks(this);
  final ConstantWriter constants;
  final SymbolWriter symbols;
  final ValueIds values;
  final InstructionEncoder instructions;

  /** The id of each instruction that is written only once, by its words. */
  final Map<Draft.Key, Integer> interned = new HashMap<>();

  final Map<Integer, Draft.Key> internedKeys = new HashMap<>();

  /** The blocks of the function that is being written. */
  @Nullable Labels labels;

  private final SpirvModuleOp module;
  private final Map<Section, Words> sections = new EnumMap<>(Section.class);
  private Operation focus;
  private int nextId = 1;
  private int definitionDepth;

  private ModuleWriter(SpirvModuleOp module, VceAttribute triple) {
    this.module = module;
    this.triple = triple;
    focus = module;
    needs = new Needs(module);
    annotations = new AnnotationWriter(this);
    types = new TypeWriter(this, arrayLengthType(module));
    constants = new ConstantWriter(this);
    symbols = new SymbolWriter(this, module);
    values = new ValueIds(this);
    instructions = new InstructionEncoder(this);
  }

  /**
   * Returns the binary of a module.
   *
   * @param findings takes what is wrong with the binary, and throws if that is not to be returned
   */
  public static byte[] write(SpirvModuleOp module, Consumer<List<Diagnostic>> findings) {
    VceAttribute vce = module.vceTriple().orElseThrow(() -> noTriple(module));
    ModuleWriter writer = new ModuleWriter(module, vce);
    writer.writeRequirements();
    writer.writeContents();
    findings.accept(TripleCheck.forWriting(writer.needs, vce));
    return writer.assemble();
  }

  private static DiagnosticException noTriple(SpirvModuleOp module) {
    String message =
        "must have 'vce_triple' attribute to be serializeable: add 'requires #spirv.vce<...>'";
    return new DiagnosticException(
        List.of(
            Findings.at(module, true, message).withNote(module.location(), TripleCheck.REMEDY)));
  }

  /** Returns all that the binary of a module would need. */
  public static Needs needsOf(SpirvModuleOp module) {
    ModuleWriter writer =
        new ModuleWriter(module, SpirvAttributes.vce(Version.V1_6, List.of(), List.of()));
    writer.writeContents();
    return writer.needs;
  }

  private static IntegerType arrayLengthType(SpirvModuleOp module) {
    Attribute given =
        module.attribute(Layout.ARRAY_LENGTH_TYPE).orElse(TypeAttribute.of(IntegerType.I32));
    if (given instanceof TypeAttribute type
        && type.value() instanceof IntegerType integer
        && integer.width() > 1) {
      return integer;
    }
    throw Diagnostics.of(module)
        .error("needs an integer type as '" + Layout.ARRAY_LENGTH_TYPE + "', but has " + given);
  }

  private void writeRequirements() {
    Set<Capability> capabilities = new LinkedHashSet<>(triple.capabilities());
    if (Stages.isLibrary(module)) {
      capabilities.add(Capability.LINKAGE);
    }
    for (Capability capability : capabilities) {
      draft()
          .add((int) SpirvAttributes.capabilityKind().numberOf(capability))
          .emit(CoreOpcode.CAPABILITY, Section.CAPABILITIES);
    }
    for (String extension : new LinkedHashSet<>(triple.extensions())) {
      draft().addString(extension).emit(CoreOpcode.EXTENSION, Section.CAPABILITIES);
    }
  }

  private void writeContents() {
    needs.addOps();
    draft()
        .add(SpirvAttributes.addressingModelKind(), module.addressingModel())
        .add(SpirvAttributes.memoryModelKind(), module.memoryModel())
        .emit(CoreOpcode.MEMORY_MODEL, Section.MEMORY_MODEL);
    writeHandleWidth();
    for (Block block : module.body().blocks()) {
      block.forEach(this::writeOp);
    }
    focusOn(module);
    listed(Layout.UNUSED_TYPES, TypeAttribute.class).forEach(type -> types.id(type.value()));
    for (DictionaryAttribute entry :
        listed(Layout.DECORATED_CONSTANTS, DictionaryAttribute.class)) {
      Attribute value =
          entry
              .get(Layout.CONSTANT_VALUE)
              .orElseThrow(() -> error("has a decorated constant without a value"));
      annotations.decorate(constants.id(value), entry.without(Layout.CONSTANT_VALUE));
    }
    blocks.write();
    needs.finish();
  }

  private void writeHandleWidth() {
    int width = HandleWidths.of(module);
    if (width != Layout.USUAL_HANDLE_WIDTH) {
      require(
          Availability.of(Capability.BINDLESS_TEXTURE_NV),
          () -> " for '" + Layout.HANDLE_WIDTH + "'");
    }
    if (triple.capabilities().contains(Capability.BINDLESS_TEXTURE_NV)) {
      draft().add(width).emit(CoreOpcode.SAMPLER_IMAGE_ADDRESSING_MODE_NV, Section.MEMORY_MODEL);
    }
  }

  private <A extends Attribute> List<A> listed(String name, Class<A> elementClass) {
    AttributeKind<List<A>> kind = AttributeKinds.arrayOf(AttributeKinds.attribute(elementClass));
    Attribute list = module.attribute(name).orElse(ArrayAttribute.of(List.of()));
    if (!kind.holds(list)) {
      throw error("has a malformed '" + name + "'");
    }
    return kind.unwrap(list);
  }

  private void writeOp(Operation op) {
    focusOn(op);
    if (op instanceof FuncOp function) {
      new FunctionWriter(this).writeFunction(function, symbols.id(function.symName()));
    } else if (op instanceof GraphOp graph) {
      new FunctionWriter(this).writeGraph(graph, symbols.id(graph.symName()));
    } else if (op instanceof GlobalVariableOp || op instanceof ConstantSymbolOp) {
      symbols.id(Symbols.nameOf(op).orElseThrow());
    } else if (op instanceof GlobalValueOp) {
      values.id(op.result(0));
    } else if (op instanceof GlobalExtInstOp extended) {
      Draft draft =
          draft()
              .addType(extended.type().orElse(NoneType.NONE))
              .add(symbols.id(extended.symName()));
      boolean followsFunction = section(Section.FUNCTIONS).size() > 0;
      draft.emit(
          instructions.addExtended(extended, draft),
          followsFunction ? Section.FUNCTIONS : Section.GLOBALS);
    } else if (op instanceof AnyEntryPointOp entry) {
      writeEntryPoint(entry);
    } else if (op instanceof AnyExecutionModeOp mode) {
      writeExecutionMode(mode);
    } else {
      throw error("cannot stand outside a function in a binary");
    }
  }

  private void writeEntryPoint(AnyEntryPointOp op) {
    Draft draft = draft();
    if (op instanceof EntryPointOp stage) {
      draft.add(SpirvAttributes.executionModelKind(), stage.executionModel());
    }
    draft.add(symbols.id(op.fn())).addString(op.exportedName());
    List<String> listed =
        op instanceof EntryPointOp stage
            ? needs.interfaces().listed(stage, triple.version())
            : op.interfaceVariables();
    listed.forEach(name -> draft.add(symbols.id(name)));
    if (op instanceof EntryPointOp) {
      draft.emit(CoreOpcode.ENTRY_POINT, Section.ENTRY_POINTS);
    } else {
      draft.emit(CoreOpcode.GRAPH_ENTRY_POINT_ARM, Section.GRAPH_ENTRY_POINTS);
    }
    annotations.decorate(0, op.extraAttributes());
  }

  private void writeExecutionMode(AnyExecutionModeOp op) {
    Draft draft =
        draft()
            .add(symbols.id(op.fn()))
            .add(SpirvAttributes.executionModeKind(), op.executionMode());
    if (op instanceof ExecutionModeOp literal) {
      draft.addAll(literal.values()).emit(CoreOpcode.EXECUTION_MODE, Section.EXECUTION_MODES);
    } else {
      ((ExecutionModeIdOp) op).values().forEach(draft::constant);
      draft.emit(CoreOpcode.EXECUTION_MODE_ID, Section.EXECUTION_MODES);
    }
    annotations.decorate(0, op.extraAttributes());
  }

  private byte[] assemble() {
    long size = Layout.HEADER_WORDS + sections.values().stream().mapToLong(Words::size).sum();
    if (size >= Integer.MAX_VALUE / Integer.BYTES) {
      throw error("needs a binary of over 2 GiB");
    }
    ByteBuffer bytes =
        ByteBuffer.allocate((int) size * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    IntBuffer words = bytes.asIntBuffer();
    int versionWord =
        (1 << 16) | ((int) SpirvAttributes.versionKind().numberOf(triple.version()) << 8);
    words.put(Layout.MAGIC).put(versionWord).put(0).put(nextId).put(0);
    sections.values().forEach(section -> section.copyTo(words));
    return bytes.array();
  }

  int newId() {
    return nextId++;
  }

  Draft draft() {
    return new Draft(this);
  }

  Words section(Section section) {
    return sections.computeIfAbsent(section, unused -> new Words());
  }

  /** Returns the op that is being written. */
  Operation focus() {
    return focus;
  }

  /** Notes what an instruction needs that no op stands for. */
  void require(Availability availability, Supplier<String> purpose) {
    needs.require(availability, focus, purpose);
  }

  /** Returns whether the module's version or extensions bring a feature. */
  boolean has(Availability feature) {
    return triple.version().compareTo(feature.since()) >= 0
        || feature.extensions().stream()
            .map(SpirvAttributes.extensionKind()::spellingOf)
            .anyMatch(triple.extensions()::contains);
  }

  /** Makes errors stand at an op, and returns the one at which they stood. */
  Operation focusOn(Operation op) {
    Operation before = focus;
    focus = op;
    return before;
  }

  /** Notes that one definition is written for the sake of another. */
  void enterDefinition() {
    if (++definitionDepth > MAX_DEFINITION_DEPTH) {
      throw error(
          "needs over "
              + MAX_DEFINITION_DEPTH
              + " nested definitions, or some that go in a circle");
    }
  }

  void leaveDefinition() {
    definitionDepth--;
  }

  Diagnostics diagnostics() {
    return Diagnostics.of(focus);
  }

  DiagnosticException error(String message) {
    return diagnostics().error(message);
  }

  DiagnosticException tooLong(long operands) {
    return error(
        "needs an instruction of "
            + operands
            + " operands, but one holds at most "
            + Draft.MAX_OPERANDS);
  }
}
