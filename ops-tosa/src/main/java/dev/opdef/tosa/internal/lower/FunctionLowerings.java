package dev.opdef.tosa.internal.lower;

import dev.opdef.core.convert.Conversion;
import dev.opdef.core.convert.Converter;
import dev.opdef.core.func.FuncOp;
import dev.opdef.core.func.ReturnOp;
import dev.opdef.dsl.Lowering;
import dev.opdef.ir.Builder;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.InterfaceVariableAttribute;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.TargetEnvAttribute;
import dev.opdef.spirv.VceAttribute;
import dev.opdef.spirv.constant.ConstantOp;
import dev.opdef.spirv.enums.AddressingModel;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.MemoryModel;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.spirv.SpirvTosaOps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns each function into a module that holds one graph. */
public interface FunctionLowerings extends Conversion {
  /** The attribute by which a model chooses where an argument or a result is bound. */
  String CHOSEN_BINDING = "grapharm.interface_var_abi";

  /** A function is a graph, whose inputs and outputs are bound in their order. */
  @Lowering
  static void function(FuncOp op, Converter converter, SpirvOps spirv, Diagnostics out) {
    out.require(op.parentOp().orElse(null) instanceof ModuleOp, "must stand directly in a module");
    out.require(op.body().blocks().size() == 1, "needs a body of one block to be a graph");
    FunctionType type = (FunctionType) converter.convert(op.functionType());
    out.require(!type.results().isEmpty(), "needs a result to be a graph");
    int inputs = type.inputs().size();
    List<DictionaryAttribute> arguments = bound(op.argAttrs(), inputs, 0, out);
    List<DictionaryAttribute> results = bound(op.resAttrs(), type.results().size(), inputs, out);

    SpirvModuleOp module =
        spirv.module(
            AddressingModel.LOGICAL,
            MemoryModel.VULKAN,
            options -> options.symName("_spirv_tosa_" + op.symName()).vceTriple(header(op, out)),
            body -> {});
    GraphOp graph =
        new SpirvOps(Builder.atEndOf(module.body().entry()).at(op.location()))
            .armGraph(
                op.symName(),
                type,
                options -> options.entryPoint(true).argAttrs(arguments).resAttrs(results),
                Builder.NO_BODY);
    op.extraAttributes().without(TargetEnvAttribute.NAME).asMap().forEach(graph::setAttribute);
    op.attribute(TargetEnvAttribute.NAME)
        .ifPresent(target -> module.setAttribute(TargetEnvAttribute.NAME, target));
    converter.moveBlocks(op.body(), graph.body());
  }

  /** Returns the start of what a graph needs, which {@code --spirv-update-vce} completes. */
  private static VceAttribute header(FuncOp op, Diagnostics out) {
    List<Capability> capabilities = List.of(Capability.GRAPH_ARM, Capability.TENSORS_ARM);
    List<String> extensions = List.of("SPV_ARM_graph", "SPV_ARM_tensors");
    Optional<VceAttribute> target = TargetEnvAttribute.around(op).map(TargetEnvAttribute::triple);
    out.require(
        target.isEmpty()
            || (target.get().capabilities().contains(Capability.GRAPH_ARM)
                && target.get().extensions().containsAll(extensions)),
        "needs a '%s' that allows GraphARM and %s",
        TargetEnvAttribute.NAME,
        extensions);
    return SpirvAttributes.vce(Version.V1_5, capabilities, extensions);
  }

  private static List<DictionaryAttribute> bound(
      Optional<List<DictionaryAttribute>> given, int count, int firstBinding, Diagnostics out) {
    List<DictionaryAttribute> all = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      DictionaryAttribute own = given.isPresent() ? given.get().get(i) : DictionaryAttribute.EMPTY;
      Attribute binding =
          own.get(CHOSEN_BINDING)
              .or(() -> own.get(InterfaceVariableAttribute.NAME))
              .orElse(SpirvAttributes.interfaceVarAbi(0, firstBinding + i));
      out.require(
          binding instanceof InterfaceVariableAttribute,
          "needs a #spirv.interface_var_abi as a binding, but got %s",
          binding);
      all.add(own.without(CHOSEN_BINDING).with(InterfaceVariableAttribute.NAME, binding));
    }
    return all;
  }

  /**
   * A return names the outputs. Arm's emulation layer fills no output from a null constant, and
   * only one from each value, so those are copied.
   */
  @Lowering
  static void outputs(ReturnOp op, Converter converter, SpirvOps spirv) {
    Set<Value<?>> given = new HashSet<>();
    List<Value<?>> outputs = new ArrayList<>();
    for (Value<?> value : converter.convert(op.operands())) {
      boolean isFilled = given.add(value) && !isZeros(value);
      outputs.add(isFilled ? value : copy(value.as(ArmTensorType.class), Builder.before(op)));
    }
    spirv.armGraphOutputs(outputs);
  }

  /** No instruction moves 64-bit elements, so the one that gives them runs a second time. */
  private static Value<?> copy(Value<ArmTensorType> tensor, Builder builder) {
    ArmTensorType type = tensor.type();
    if (type.hasRank() && Scalars.width(type.elementType()) < Long.SIZE) {
      List<Integer> sameOrder = IntStream.range(0, type.rank()).boxed().toList();
      return new SpirvTosaOps(builder).transpose(type, tensor, sameOrder).output();
    }
    return tensor
        .definingOp()
        .filter(source -> source.operandCount() > 0)
        .<Value<?>>map(source -> builder.insert(source.copy()).result(tensor.index()))
        .orElse(tensor);
  }

  private static boolean isZeros(Value<?> value) {
    return value.definingOp(ConstantOp.class).map(ConstantOp::value).orElse(null)
            instanceof DenseElementsAttribute dense
        && dense.isSplat()
        && dense.bitsAt(0) == 0;
  }
}
