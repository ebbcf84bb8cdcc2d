package dev.opdef.spirv.internal.pass;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.AnyEntryPointOp;
import dev.opdef.spirv.EntryPointAbiAttribute;
import dev.opdef.spirv.EntryPointOp;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.InterfaceVariableAttribute;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.TargetEnvAttribute;
import dev.opdef.spirv.VceAttribute;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.ExecutionMode;
import dev.opdef.spirv.enums.ExecutionModel;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.Addressing;
import dev.opdef.spirv.internal.Interfaces;
import dev.opdef.spirv.internal.Stages;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.rule.ModuleConditions;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.SpirvType;
import dev.opdef.spirv.type.StructType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns the ABI attributes of one module into variables, entry points and execution modes. */
public final class AbiLowering {
  private final SpirvModuleOp module;
  private final Optional<VceAttribute> target;
  private final Set<String> names = new HashSet<>();
  private final Set<String> offered = new HashSet<>();
  private final List<EntryPointOp> entryPoints = new ArrayList<>();

  private AbiLowering(SpirvModuleOp module) {
    this.module = module;
    target = TargetEnvAttribute.around(module).map(TargetEnvAttribute::triple);
    Stages.contents(module).forEach(op -> Symbols.nameOf(op).ifPresent(names::add));
    module.walk(AnyEntryPointOp.class, entry -> offered.add(entry.fn()));
  }

  /** Lowers a valid module. */
  public static void lower(SpirvModuleOp module) {
    new AbiLowering(module).lowerAll();
    // A call of an entry point, or a load of a struct that has been laid out, no longer fits.
    Stages.verified(module);
  }

  private void lowerAll() {
    for (Operation op : Stages.contents(module).toList()) {
      if (op instanceof FuncOp function && op.attribute(EntryPointAbiAttribute.NAME).isPresent()) {
        lowerFunction(function);
      } else if (op instanceof GraphOp graph
          && graph.entryPoint().orElse(false)
          && !isOffered(graph)) {
        lowerGraph(graph);
      }
    }
    Version version =
        module.vceTriple().or(() -> target).map(VceAttribute::version).orElse(Version.V1_0);
    Interfaces interfaces = new Interfaces(module);
    entryPoints.forEach(entry -> interfaces.complete(entry, version));
  }

  private void lowerFunction(FuncOp function) {
    Diagnostics out = Diagnostics.of(function);
    if (!(function.attribute(EntryPointAbiAttribute.NAME).orElseThrow()
        instanceof EntryPointAbiAttribute abi)) {
      throw out.error("needs a #spirv.entry_point_abi as '" + EntryPointAbiAttribute.NAME + "'");
    }
    out.require(!function.isDeclaration(), "has no body, and so cannot be an entry point");
    boolean isKernel = !new ModuleConditions.IsShader().holdsFor(module);
    // A kernel can take parameters, and keeps them unless they are to be bound.
    if (!isKernel
        || function.argAttrs().orElse(List.of()).stream()
            .anyMatch(each -> each.get(InterfaceVariableAttribute.NAME).isPresent())) {
      lowerParameters(function);
    }
    SpirvOps atEnd = new SpirvOps(Builder.atEndOf(module.body().entry()).at(function.location()));
    if (!isOffered(function)) {
      entryPoints.add(
          atEnd.entryPoint(
              function.symName(), isKernel ? ExecutionModel.KERNEL : ExecutionModel.GL_COMPUTE));
    }
    lowerModes(function, abi, atEnd);
  }

  /** What no mode of the target can say stays in the attribute, for the program that runs it. */
  private void lowerModes(FuncOp function, EntryPointAbiAttribute abi, SpirvOps ops) {
    String name = function.symName();
    abi.workgroupSize().ifPresent(size -> ops.executionMode(name, ExecutionMode.LOCAL_SIZE, size));
    Optional<Integer> subgroupSize =
        setIfAllowed(name, ExecutionMode.SUBGROUP_SIZE, abi.subgroupSize(), ops);
    Optional<Integer> width =
        setIfAllowed(name, ExecutionMode.SIGNED_ZERO_INF_NAN_PRESERVE, abi.targetWidth(), ops);
    if (subgroupSize.isEmpty() && width.isEmpty()) {
      function.removeAttribute(EntryPointAbiAttribute.NAME);
    } else {
      function.setAttribute(
          EntryPointAbiAttribute.NAME,
          SpirvAttributes.entryPointAbi(Optional.empty(), subgroupSize, width));
    }
  }

  /** Returns the value if the mode could not be set to it. */
  private Optional<Integer> setIfAllowed(
      String function, ExecutionMode mode, Optional<Integer> value, SpirvOps ops) {
    List<Capability> offered =
        target.or(module::vceTriple).map(VceAttribute::capabilities).orElse(List.of());
    if (value.isEmpty() || !mode.availability().isEnabledBy(Capability.withImplied(offered))) {
      return value;
    }
    ops.executionMode(function, mode, value.get());
    return Optional.empty();
  }

  private void lowerParameters(FuncOp function) {
    Block entry = function.body().entry();
    SpirvOps ops =
        new SpirvOps(Builder.before(entry.firstOp().orElseThrow()).at(function.location()));
    for (Value<?> parameter : entry.arguments()) {
      Slot slot = new Slot(function, "arg", function.argAttrs(), parameter.index());
      Type type = parameter.type();
      boolean isNumber = SpirvType.isScalar(type) || type instanceof VectorType;
      PointerType pointer = isNumber ? blockFor(type, slot) : laidOut(type, slot);
      Value<PointerType> address =
          ops.mlirAddressof(pointer, declare(slot, pointer)).pointer().as(PointerType.class);
      if (isNumber) {
        Value<?> first = ops.constant(IntegerAttribute.of(IntegerType.I32, 0)).result(0);
        parameter.replaceAllUsesWith(
            ops.load(ops.accessChain(address, first).componentPtr()).value());
      } else {
        parameter.replaceAllUsesWith(address);
        if (!pointer.equals(type)) {
          retypeChainsFrom(address);
        }
      }
    }
    for (int i = entry.arguments().size() - 1; i >= 0; i--) {
      entry.eraseArgument(i);
    }
    SpirvMembers.funcArgAttrs().clear(function);
    SpirvMembers.funcFunctionType()
        .set(function, FunctionType.of(List.of(), function.functionType().results()));
  }

  private static PointerType blockFor(Type number, Slot slot) {
    StorageClass storage =
        slot.abi()
            .storageClass()
            .orElseThrow(
                () ->
                    slot.error(
                        "needs a storage class in its '" + InterfaceVariableAttribute.NAME + "'"));
    return laidOut(PointerType.of(StructType.of(number), storage), slot);
  }

  private static PointerType laidOut(Type type, Slot slot) {
    if (!(type instanceof PointerType pointer)) {
      throw slot.error("must be a scalar, a vector or a pointer, but is '" + type + "'");
    }
    return pointer.pointeeType() instanceof StructType block
        ? SpirvTypes.ptr(
            StandardLayout.complete(block, Diagnostics.of(slot.owner())),
            pointer.storageClass(),
            pointer.decorations())
        : pointer;
  }

  private static void retypeChainsFrom(Value<PointerType> root) {
    Deque<Value<PointerType>> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      for (Operation user : pending.remove().users()) {
        if (user instanceof Addressing.PartChainOp chain) {
          chain
              .componentPtr()
              .setType((PointerType) chain.defaultResultType(Diagnostics.of(chain)));
          pending.add(chain.componentPtr());
        }
      }
    }
  }

  private void lowerGraph(GraphOp graph) {
    FunctionType type = graph.functionType();
    List<String> variables = new ArrayList<>();
    for (int i = 0; i < type.inputs().size(); i++) {
      variables.add(
          declareTensor(new Slot(graph, "arg", graph.argAttrs(), i), type.inputs().get(i)));
    }
    for (int i = 0; i < type.results().size(); i++) {
      variables.add(
          declareTensor(new Slot(graph, "res", graph.resAttrs(), i), type.results().get(i)));
    }
    new SpirvOps(Builder.before(graph).at(graph.location()))
        .armGraphEntryPoint(graph.symName(), variables);
    removeBindings(graph, SpirvMembers.armGraphArgAttrs());
    removeBindings(graph, SpirvMembers.armGraphResAttrs());
  }

  private String declareTensor(Slot slot, Type tensor) {
    return declare(
        slot,
        PointerType.of(tensor, slot.abi().storageClass().orElse(StorageClass.UNIFORM_CONSTANT)));
  }

  private static void removeBindings(
      GraphOp graph, AttributeMember<List<DictionaryAttribute>> member) {
    List<DictionaryAttribute> rest =
        member.find(graph).orElse(List.of()).stream()
            .map(each -> each.without(InterfaceVariableAttribute.NAME))
            .toList();
    if (rest.stream().allMatch(DictionaryAttribute::isEmpty)) {
      member.clear(graph);
    } else {
      member.set(graph, rest);
    }
  }

  /** Adds the variable for a slot, and returns its name. */
  private String declare(Slot slot, PointerType type) {
    InterfaceVariableAttribute abi = slot.abi();
    String wanted = slot.owner().symName() + "_" + slot.kind() + "_" + slot.index();
    String name = wanted;
    for (int i = 0; !names.add(name); i++) {
      name = wanted + "_" + i;
    }
    GlobalVariableOp variable =
        new SpirvOps(Builder.before(slot.owner()).at(slot.owner().location()))
            .globalVariable(
                name,
                type,
                options -> options.descriptorSet(abi.descriptorSet()).binding(abi.binding()));
    if (slot.owner() instanceof FuncOp) {
      DecorationNames.ofParameter(slot.attributes(), Diagnostics.of(slot.owner()))
          .asMap()
          .forEach(variable::setAttribute);
    }
    return name;
  }

  private boolean isOffered(FunctionLikeOp function) {
    return offered.contains(function.symName());
  }

  /** A parameter or a result that is to be bound. */
  private record Slot(
      FunctionLikeOp owner, String kind, Optional<List<DictionaryAttribute>> all, int index) {
    DictionaryAttribute attributes() {
      return all.map(each -> each.get(index)).orElse(DictionaryAttribute.EMPTY);
    }

    InterfaceVariableAttribute abi() {
      if (attributes().get(InterfaceVariableAttribute.NAME).orElse(null)
          instanceof InterfaceVariableAttribute abi) {
        return abi;
      }
      throw error("needs a '" + InterfaceVariableAttribute.NAME + "' that says where it is bound");
    }

    DiagnosticException error(String message) {
      return Diagnostics.of(owner)
          .error((kind.equals("arg") ? "argument #" : "result #") + index + " " + message);
    }
  }
}
