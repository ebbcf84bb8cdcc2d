package dev.opdef.spirv.reflect;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.spirv.AnyEntryPointOp;
import dev.opdef.spirv.EntryPointOp;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.GraphConstantOp;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.constant.SpecConstantOp;
import dev.opdef.spirv.internal.DefaultValues;
import dev.opdef.spirv.internal.StaticUses;
import dev.opdef.spirv.internal.WorkgroupSizes;
import dev.opdef.spirv.internal.binary.UniqueNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers the interface of one valid module. */
final class Reflector {
  private static final Comparator<Descriptor> BY_BINDING =
      Comparator.comparing(Descriptor::set, Integer::compareUnsigned)
          .thenComparing(Descriptor::binding, Integer::compareUnsigned);

  private final SpirvModuleOp module;
  private final Variables variables;
  private final WorkgroupSizes workgroupSizes;
  private final StaticUses uses;
  private final Symbols symbols = new Symbols();
  private final Map<String, Descriptor> descriptors = new LinkedHashMap<>();

  /** The descriptors that entry points use, with the access that those have between them. */
  private final Map<String, Descriptor> asUsed = new HashMap<>();

  private final Map<String, BlockVariable> pushConstants = new LinkedHashMap<>();
  private final List<BlockVariable> shaderRecords = new ArrayList<>();
  private final Map<String, StageVariable> inputs = new HashMap<>();
  private final Map<String, StageVariable> outputs = new HashMap<>();

  Reflector(SpirvModuleOp module) {
    this.module = module;
    DefaultValues values = new DefaultValues(module);
    variables = new Variables(new Layouts(values));
    workgroupSizes = new WorkgroupSizes(module, values);
    uses = new StaticUses(module);
  }

  Reflection reflect() {
    module.walk(GlobalVariableOp.class, this::describe);
    List<EntryPoint> entryPoints = all(AnyEntryPointOp.class).map(this::entryPoint).toList();
    return new Reflection(
        entryPoints,
        descriptors.keySet().stream()
            .map(symbol -> asUsed.getOrDefault(symbol, descriptors.get(symbol)))
            .sorted(BY_BINDING)
            .toList(),
        List.copyOf(pushConstants.values()),
        shaderRecords,
        all(SpecConstantOp.class)
            .filter(op -> op.clientId().isPresent())
            .map(Reflector::specializationConstant)
            .sorted(Comparator.comparing(SpecializationConstant::id, Integer::compareUnsigned))
            .toList(),
        all(GraphConstantOp.class)
            .map(op -> new GraphConstant(op.graphConstantId(), op.output().type()))
            .distinct()
            .sorted(Comparator.comparing(GraphConstant::id, Integer::compareUnsigned))
            .toList());
  }

  private <O extends Operation> Stream<O> all(Class<O> kind) {
    Stream.Builder<O> ops = Stream.builder();
    module.walk(kind, ops);
    return ops.build();
  }

  private void describe(GlobalVariableOp variable) {
    String symbol = variable.symName();
    switch (Variables.storageOf(variable)) {
      case INPUT -> inputs.put(symbol, variables.inStage(variable));
      case OUTPUT -> outputs.put(symbol, variables.inStage(variable));
      case PUSH_CONSTANT -> pushConstants.put(symbol, variables.asBlock(variable));
      case SHADER_RECORD_BUFFER_KHR -> shaderRecords.add(variables.asBlock(variable));
      default ->
          variable
              .binding()
              .ifPresent(
                  binding -> descriptors.put(symbol, variables.asDescriptor(variable, binding)));
    }
  }

  private EntryPoint entryPoint(AnyEntryPointOp op) {
    return op instanceof EntryPointOp shader ? shader(shader) : graph(op);
  }

  private EntryPoint shader(EntryPointOp op) {
    List<String> listed = op.interfaceVariables().stream().distinct().toList();
    List<String> used = uses.of(op.fn()).stream().map(GlobalVariableOp::symName).toList();
    return new EntryPoint(
        op.exportedName(),
        Optional.of(op.executionModel()),
        workgroupSizes.of(op),
        among(inputs, listed).toList(),
        among(outputs, listed).toList(),
        used.stream().flatMap(symbol -> use(symbol, true, true)).sorted(BY_BINDING).toList(),
        among(pushConstants, used).findFirst());
  }

  /** A graph only reads the variables of its inputs, and only writes those of its outputs. */
  private EntryPoint graph(AnyEntryPointOp op) {
    List<String> listed = op.interfaceVariables();
    int inputCount =
        ((GraphOp) symbols.lookup(module, op.fn()).orElseThrow()).functionType().inputs().size();
    return new EntryPoint(
        op.exportedName(),
        Optional.empty(),
        Optional.empty(),
        List.of(),
        List.of(),
        IntStream.range(0, listed.size())
            .boxed()
            .flatMap(i -> use(listed.get(i), i < inputCount, i >= inputCount))
            .toList(),
        Optional.empty());
  }

  /** Notes and returns a variable's descriptor, if it has one, with no more than some access. */
  private Stream<Descriptor> use(String symbol, boolean reads, boolean writes) {
    Descriptor declared = descriptors.get(symbol);
    if (declared == null) {
      return Stream.empty();
    }
    Descriptor used =
        declared.withAccess(reads && declared.readable(), writes && declared.writable());
    asUsed.merge(
        symbol,
        used,
        (a, b) -> a.withAccess(a.readable() || b.readable(), a.writable() || b.writable()));
    return Stream.of(used);
  }

  private static <T> Stream<T> among(Map<String, T> described, List<String> symbols) {
    return symbols.stream().flatMap(symbol -> Stream.ofNullable(described.get(symbol)));
  }

  private static SpecializationConstant specializationConstant(SpecConstantOp op) {
    return new SpecializationConstant(
        UniqueNames.debugName(op.symName()), op.clientId().orElseThrow(), op.defaultValue());
  }
}
