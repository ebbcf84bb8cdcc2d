package dev.opdef.spirv.internal.requirement;

import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.AddressOfOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.availability.Conditional;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.BuiltIn;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Enumerant;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.GroupOperation;
import dev.opdef.spirv.enums.MemoryModel;
import dev.opdef.spirv.enums.MemorySemantics;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.Interfaces;
import dev.opdef.spirv.rule.CooperativeConditions;
import dev.opdef.spirv.rule.ModuleConditions;
import dev.opdef.spirv.type.CooperativeMatrixType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Gathers all that one module must declare. The ops are surveyed here; the writer tells of the
 * types, constants and decorations as it meets them.
 */
public final class Needs {
  /** Compilers mention these whether or not they are used, and validators ask nothing for that. */
  private static final Set<Enumerant> FREE_TO_MENTION =
      Set.of(
          BuiltIn.POINT_SIZE,
          BuiltIn.CLIP_DISTANCE,
          BuiltIn.CULL_DISTANCE,
          MemorySemantics.ATOMIC_COUNTER_MEMORY);

  /** A shader gives these by plain constants, unless it has NVIDIA's cooperative matrices. */
  private static final List<EnumKind<?>> FIXED_IN_SHADERS =
      List.of(SpirvAttributes.scopeKind(), SpirvAttributes.memorySemanticsKind());

  /** The verifier lets types pass for the same if they have the same shape and elements. */
  private static final BinaryRule.Rule ONE_TYPE =
      new BinaryRule.Rule(
          "the operands and the result have the very same type",
          new CooperativeConditions.MixedTypes(),
          false);

  private record Key(Availability availability, boolean binding, Set<Extension> waivers) {}

  /** What is left to look for in the ops of one definition. A rule goes once it has applied. */
  private record Watch(
      List<AttributeMember<?>> enums,
      List<Conditional> conditionals,
      List<BinaryRule.Rule> rules) {}

  private final SpirvModuleOp module;
  private final Map<Key, Need> needs = new LinkedHashMap<>();
  private final List<Diagnostic> faults = new ArrayList<>();
  private final IdentityHashMap<OpDefinition, Watch> watches = new IdentityHashMap<>();
  private final Map<Enumerant, List<Conditional>> cases = new HashMap<>();
  private final Map<Condition, Boolean> moduleFacts = new HashMap<>();
  private final NarrowNumbers narrow;
  private final VariableUses variables;
  private final Interfaces interfaces;

  /** Starts with nothing, for a valid module. */
  public Needs(SpirvModuleOp module) {
    this.module = module;
    narrow = new NarrowNumbers(this, module);
    interfaces = new Interfaces(module);
    variables = new VariableUses(this, interfaces);
  }

  /** Notes what the module's ops need. */
  public void addOps() {
    module.walk(this::addOp);
  }

  private void addOp(Operation op) {
    if (op.operandCount() == 0 && op instanceof AddressOfOp address) {
      variables.add(address);
    }
    Watch watch = watches.get(op.definition());
    if (watch == null) {
      watch = startWatching(op);
      watches.put(op.definition(), watch);
    }
    for (int i = 0; i < watch.enums().size(); i++) {
      addAttribute(watch.enums().get(i), op);
    }
    if (!watch.conditionals().isEmpty()) {
      watch.conditionals().removeIf(rule -> addIfItApplies(rule, op, Needs::itself));
    }
    if (!watch.rules().isEmpty()) {
      watch.rules().removeIf(rule -> reportIfBroken(rule, op));
    }
  }

  private Watch startWatching(Operation op) {
    OpDefinition definition = op.definition();
    definition.rules(Availability.class).forEach(each -> require(each, op, Needs::itself));
    List<AttributeMember<?>> enums = new ArrayList<>();
    for (AttributeMember<?> member : definition.attributes()) {
      if (member.kind() instanceof EnumKind<?> kind
          && Enumerant.class.isAssignableFrom(kind.javaType())) {
        enums.add(member);
      }
    }
    List<BinaryRule.Rule> rules = new ArrayList<>(definition.rules(BinaryRule.Rule.class));
    if (definition.has(SameOperandsAndResultType.class)) {
      rules.add(ONE_TYPE);
    }
    return new Watch(enums, new ArrayList<>(definition.rules(Conditional.class)), rules);
  }

  private <J> void addAttribute(AttributeMember<J> member, Operation op) {
    J value = member.find(op).orElse(null);
    if (value != null) {
      addValue((EnumKind<J>) member.kind(), value, op);
    }
    if (member.isIndirect(op, member.stored(op))
        && FIXED_IN_SHADERS.contains(member.kind())
        && new ModuleConditions.IsShader().holdsFor(module)) {
      require(
          Availability.of(Capability.COOPERATIVE_MATRIX_NV),
          op,
          () -> " for a specialization constant as '" + member.name() + "'");
    }
  }

  private boolean reportIfBroken(BinaryRule.Rule rule, Operation op) {
    boolean broken = holds(rule.brokenIf(), op);
    if (broken) {
      report(op, !rule.warns(), "breaks the rule that in a binary, " + rule.value());
    }
    return broken;
  }

  /** Notes what a value of an enum needs, or each in a set of flags. */
  public <J> void addValue(EnumKind<J> kind, J value, Operation op) {
    if (value instanceof Set<?> flags) {
      flags.forEach(flag -> addCase(flag, op, kind, () -> spellingOfFlag(kind, flag)));
    } else {
      addCase(value, op, kind, () -> kind.spellingOf(value));
    }
  }

  private static <J> String spellingOfFlag(EnumKind<J> kind, Object flag) {
    return kind.spellings().stream()
        .filter(spelling -> kind.ofSpelling(spelling).filter(Set.of(flag)::equals).isPresent())
        .findFirst()
        .orElse("None");
  }

  private void addCase(Object value, Operation op, EnumKind<?> kind, Supplier<String> spelling) {
    if (value instanceof Enumerant each && !FREE_TO_MENTION.contains(each)) {
      addCase(
          each,
          op,
          true,
          () -> " for the " + kind.javaType().getSimpleName() + " " + spelling.get());
    }
  }

  /** Notes that a function uses a built-in, and does not just declare it. */
  void addUse(BuiltIn builtIn, Operation op) {
    if (FREE_TO_MENTION.contains(builtIn)) {
      addCase(
          builtIn,
          op,
          false,
          () -> " for the BuiltIn " + SpirvAttributes.builtInKind().spellingOf(builtIn));
    }
  }

  private void addCase(Enumerant value, Operation op, boolean binding, Supplier<String> purpose) {
    List<Conditional> pending = cases.get(value);
    if (pending == null) {
      // AMD's group instructions bring their operations along, which the grammar cannot say.
      Set<Extension> waivers =
          value.availability().equals(GroupOperation.REDUCE.availability())
              ? Set.of(Extension.SPV_AMD_SHADER_BALLOT)
              : Set.of();
      add(new Need(value.availability(), binding, waivers, op, purpose));
      value
          .rules(Availability.class)
          .forEach(each -> add(new Need(each, binding, waivers, op, purpose)));
      pending = new ArrayList<>(value.rules(Conditional.class));
      cases.put(value, pending);
    }
    pending.removeIf(rule -> addIfItApplies(rule, op, purpose));
  }

  /** Notes what a type needs, leaving its parts aside. */
  public void addType(Type type, Operation op) {
    Supplier<String> purpose = () -> " for the type '" + type + "'";
    narrow.addType(type, op);
    if (!(type instanceof DialectType declared)) {
      add(BuiltinTypes.needOf(type, op, purpose));
      if (type instanceof IntegerType integer
          && integer.isSigned()
          && declares(Capability.KERNEL)) {
        refuse(
            op,
            "uses the type '"
                + type
                + "', but a module with the capability Kernel has no signed integers");
      }
      return;
    }
    declared.rules(Availability.class).forEach(each -> require(each, op, purpose));
    for (Conditional rule : declared.rules(Conditional.class)) {
      if (rule.when() instanceof Condition.OfType condition
          ? condition.holdsFor(type)
          : holds(rule.when(), op)) {
        add(rule, op, purpose);
      }
    }
    if (type instanceof CooperativeMatrixType matrix
        && matrix.elementType().equals(IntegerType.I1)) {
      refuse(op, "uses the type '" + type + "', but in a binary its elements must be numbers");
    }
  }

  /** Notes what it takes to have a constant of some type. */
  public void addConstant(Type type, Operation op) {
    narrow.addConstant(type, op);
  }

  /** Notes what it takes to import an extended instruction set. */
  public void addInstructionSet(String name, Operation op) {
    Supplier<String> purpose = () -> " for the instruction set " + name;
    if (name.startsWith("NonSemantic.")) {
      require(
          Availability.ALWAYS.since(Version.V1_6).through(Extension.SPV_KHR_NON_SEMANTIC_INFO),
          op,
          purpose);
    }
    for (Extension namesake : Spellings.extensions(List.of(name))) {
      add(Availability.ALWAYS.through(namesake), false, op, purpose);
    }
  }

  /** Notes what can be told only once all types are known. */
  public void finish() {
    narrow.addUses();
  }

  /** Notes a need without which the binary is invalid. */
  public void require(Availability availability, Operation op, Supplier<String> purpose) {
    add(availability, true, op, purpose);
  }

  /** Notes a need that is to be met if it can be. */
  public void expect(Availability availability, Operation op) {
    add(availability, false, op, Needs::itself);
  }

  /** Notes a fault that keeps the module from being written, whatever it declares. */
  public void refuse(Operation op, String message) {
    report(op, true, message);
  }

  /** Notes an error or a warning for whoever writes the module. */
  public void report(Operation op, boolean isError, String message) {
    faults.add(Findings.at(op, isError, message));
  }

  /** Returns which variables each entry point uses. */
  public Interfaces interfaces() {
    return interfaces;
  }

  private boolean addIfItApplies(Conditional rule, Operation op, Supplier<String> purpose) {
    boolean applies = holds(rule.when(), op);
    if (applies) {
      add(rule, op, purpose);
    }
    return applies;
  }

  private boolean holds(Condition condition, Operation op) {
    if (condition instanceof Condition.OfOp ofOp) {
      return ofOp.holdsFor(op);
    }
    if (condition instanceof Condition.OfType ofType) {
      return holdsForAny(ofType, op.operands()) || holdsForAny(ofType, op.results());
    }
    return moduleFacts.computeIfAbsent(
        condition, whole -> ((Condition.OfModule) whole).holdsFor(module));
  }

  private static boolean holdsForAny(Condition.OfType condition, List<Value<?>> values) {
    for (int i = 0; i < values.size(); i++) {
      if (condition.holdsFor(values.get(i).type())) {
        return true;
      }
    }
    return false;
  }

  private void add(Conditional rule, Operation op, Supplier<String> purpose) {
    add(rule.availability(), rule instanceof RequiresIf.Rule, op, purpose);
  }

  void add(Availability availability, boolean binding, Operation op, Supplier<String> purpose) {
    add(new Need(availability, binding, Set.of(), op, purpose));
  }

  private void add(Need need) {
    needs.putIfAbsent(new Key(need.availability(), need.binding(), need.waivers()), need);
  }

  /** The purpose of what an op needs for its own sake. */
  private static String itself() {
    return "";
  }

  private boolean declares(Capability capability) {
    return module
        .vceTriple()
        .filter(vce -> Capability.withImplied(vce.capabilities()).contains(capability))
        .isPresent();
  }

  SpirvModuleOp module() {
    return module;
  }

  /** Returns what a triple can meet. */
  List<Need> all() {
    return needs.values().stream().filter(need -> !asksForOtherModel(need)).toList();
  }

  /** Returns what only Vulkan's memory model can meet, in a module that has another. */
  List<Need> ofOtherModel() {
    return needs.values().stream().filter(this::asksForOtherModel).toList();
  }

  private boolean asksForOtherModel(Need need) {
    return module.memoryModel() != MemoryModel.VULKAN
        && need.availability().capabilities().equals(List.of(Capability.VULKAN_MEMORY_MODEL));
  }

  List<Diagnostic> faults() {
    return faults;
  }
}
