package dev.opdef.spirv.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.spirv.AnyExecutionModeOp;
import dev.opdef.spirv.EntryPointOp;
import dev.opdef.spirv.ExecutionModeIdOp;
import dev.opdef.spirv.ExecutionModeOp;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.constant.ConstantSymbolOp;
import dev.opdef.spirv.constant.ReplicatedAttribute;
import dev.opdef.spirv.constant.ReplicatedSpecConstantOp;
import dev.opdef.spirv.constant.SpecConstantCompositeOp;
import dev.opdef.spirv.constant.SpecConstantOp;
import dev.opdef.spirv.enums.BuiltIn;
import dev.opdef.spirv.enums.ExecutionMode;
import dev.opdef.spirv.enums.ExecutionModel;
import dev.opdef.spirv.internal.binary.Layout;
import dev.opdef.spirv.reflect.WorkgroupSize;
import dev.opdef.spirv.reflect.WorkgroupSize.Axis;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the size of each entry point's workgroups. */
public final class WorkgroupSizes {
  private static final int AXES = 3;
  private static final Set<ExecutionModel> WITH_WORKGROUPS =
      Set.of(
          ExecutionModel.GL_COMPUTE,
          ExecutionModel.KERNEL,
          ExecutionModel.TASK_EXT,
          ExecutionModel.MESH_EXT,
          ExecutionModel.TASK_NV,
          ExecutionModel.MESH_NV);

  private final DefaultValues values;
  private final Map<String, AnyExecutionModeOp> modes = new HashMap<>();
  private final Optional<Attribute> builtIn;

  /** Reads a valid module. */
  public WorkgroupSizes(SpirvModuleOp module, DefaultValues values) {
    this.values = values;
    module.walk(
        AnyExecutionModeOp.class,
        op -> {
          ExecutionMode mode = op.executionMode();
          if (mode == ExecutionMode.LOCAL_SIZE || mode == ExecutionMode.LOCAL_SIZE_ID) {
            modes.put(op.fn(), op);
          }
        });
    builtIn = Stream.concat(decoratedSymbols(module), decoratedConstants(module)).findFirst();
  }

  private static Stream<Attribute> decoratedSymbols(SpirvModuleOp module) {
    return module.body().blocks().stream()
        .flatMap(block -> block.operations(ConstantSymbolOp.class).stream())
        .filter(symbol -> isWorkgroupSize(Decorations.of(symbol)))
        .map(symbol -> SymbolRefAttribute.of(symbol.symName()));
  }

  private static Stream<Attribute> decoratedConstants(SpirvModuleOp module) {
    List<Attribute> constants =
        module.attribute(Layout.DECORATED_CONSTANTS).orElse(null) instanceof ArrayAttribute list
            ? list.elements()
            : List.of();
    return constants.stream()
        .filter(DictionaryAttribute.class::isInstance)
        .map(DictionaryAttribute.class::cast)
        .filter(constant -> isWorkgroupSize(Decorations.of(constant)))
        .flatMap(constant -> constant.get(Layout.CONSTANT_VALUE).stream());
  }

  private static boolean isWorkgroupSize(Decorations decorations) {
    return decorations.builtIn().equals(Optional.of(BuiltIn.WORKGROUP_SIZE));
  }

  /** Returns the size, if the entry point has workgroups and the module gives it. */
  public Optional<WorkgroupSize> of(EntryPointOp entry) {
    return Optional.of(axesOf(entry))
        .filter(axes -> !axes.isEmpty())
        .map(axes -> sizeOf(axes, Diagnostics.of(entry)));
  }

  /** Returns the constant for each axis of that size. */
  List<Attribute> axesOf(EntryPointOp entry) {
    if (!WITH_WORKGROUPS.contains(entry.executionModel())) {
      return List.of();
    }
    return builtIn
        .map(vector -> partsOf(vector, Diagnostics.of(entry)))
        .or(() -> Optional.ofNullable(modes.get(entry.fn())).map(WorkgroupSizes::valuesOf))
        .orElse(List.of());
  }

  private List<Attribute> partsOf(Attribute vector, Diagnostics out) {
    Operation symbol = values.symbolOf(vector).orElse(null);
    if (symbol instanceof SpecConstantCompositeOp composite) {
      return composite.constituents();
    } else if (symbol instanceof ReplicatedSpecConstantOp replicated) {
      return Collections.nCopies(AXES, replicated.constituent());
    } else if (vector instanceof ReplicatedAttribute replicated) {
      return Collections.nCopies(AXES, replicated.part());
    }
    return Arrays.stream(values.sizes(vector, AXES, out)).mapToObj(WorkgroupSizes::of).toList();
  }

  private static List<Attribute> valuesOf(AnyExecutionModeOp mode) {
    return mode instanceof ExecutionModeOp literal
        ? literal.values().stream().map(word -> of(Integer.toUnsignedLong(word))).toList()
        : ((ExecutionModeIdOp) mode).values();
  }

  private static Attribute of(long size) {
    return IntegerAttribute.of(IntegerType.I64, size);
  }

  private WorkgroupSize sizeOf(List<Attribute> parts, Diagnostics out) {
    out.require(parts.size() == AXES, "has a workgroup size of %s numbers, not 3", parts.size());
    return new WorkgroupSize(
        axis(parts.get(0), out), axis(parts.get(1), out), axis(parts.get(2), out));
  }

  private Axis axis(Attribute size, Diagnostics out) {
    OptionalInt specId =
        values.symbolOf(size).orElse(null) instanceof SpecConstantOp scalar
            ? scalar.clientId()
            : OptionalInt.empty();
    return new Axis(values.size(size, out), specId);
  }
}
