package dev.opdef.ir.definition;

import dev.opdef.dsl.trait.AlwaysSpeculatable;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.FixedList;
import dev.opdef.ir.internal.family.Gains;
import dev.opdef.ir.internal.family.Heir;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.spi.OpBehavior;
import dev.opdef.ir.type.Type;
import java.lang.annotation.Annotation;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one op's declaration says. It is immutable, and shared by all ops of that name. */
public final class OpDefinition {
  private final String name;
  private final String dialect;
  private final Class<? extends Operation> javaType;
  private final String summary;
  private final @Nullable Opcode opcode;
  private final FixedList<Member> members;
  private final FixedList<ValueMember> operands;
  private final FixedList<ValueMember> results;
  private final FixedList<AttributeMember<?>> attributes;
  private final Map<String, Integer> formerAttributes;
  private final FixedList<RegionMember> regions;
  private final FixedList<SuccessorMember> successors;
  private final ValueLayout operandLayout;
  private final ValueLayout resultLayout;
  private final List<AppliedTrait<?>> traits;
  private final Class<?>[] traitClasses;
  private final List<String> examples;
  private final Map<Integer, WorkedExample> workedExamples;
  private final OpBehavior behavior;

  /** Passes ask the same of every op. Threads may lose one another's, which is then made again. */
  private volatile @Nullable Selection selections;

  /** The rules of one class, which may be of a loader that ends before this definition's does. */
  private record Selection(
      WeakReference<Class<?>> ruleClass, List<Object> rules, @Nullable Selection earlier) {}

  private OpDefinition(Draft draft, OpBehavior behavior) {
    name = draft.name;
    dialect = name.substring(0, Math.max(name.indexOf('.'), 0));
    javaType = draft.javaType;
    summary = draft.summary;
    opcode = draft.opcode;
    members = FixedList.copyOf(draft.members);
    operands = FixedList.copyOf(draft.operands);
    results = FixedList.copyOf(draft.results);
    List<AttributeMember<?>> stored = new ArrayList<>(draft.attributes);
    for (ValueMember operand : operands) {
      if (operand.isGrouped()) {
        addSegments(operand.groupSizes().orElseThrow(), stored);
      }
    }
    AttributeMember<?> operandSizes =
        draft.operandSegments ? addSegments("operandSegmentSizes", stored) : null;
    AttributeMember<?> resultSizes =
        draft.resultSegments ? addSegments("resultSegmentSizes", stored) : null;
    attributes = FixedList.copyOf(stored);
    formerAttributes = Map.copyOf(draft.formerAttributes);
    regions = FixedList.copyOf(draft.regions);
    successors = FixedList.copyOf(draft.successors);
    operandLayout = new ValueLayout(true, operands, operandSizes);
    resultLayout = new ValueLayout(false, results, resultSizes);
    traits = draft.traits;
    traitClasses = classesOf(traits);
    examples = draft.examples;
    workedExamples = Map.copyOf(draft.workedExamples);
    this.behavior = behavior;
  }

  private static Class<?>[] classesOf(List<AppliedTrait<?>> traits) {
    Set<Class<?>> classes = new HashSet<>();
    for (AppliedTrait<?> trait : traits) {
      classes.add(trait.annotation());
    }
    if (classes.contains(Pure.class)
        || (classes.contains(NoMemoryEffect.class) && classes.contains(AlwaysSpeculatable.class))) {
      classes.addAll(List.of(Pure.class, NoMemoryEffect.class, AlwaysSpeculatable.class));
    }
    return classes.toArray(new Class<?>[0]);
  }

  private static AttributeMember<?> addSegments(
      String attributeName, List<AttributeMember<?>> attributes) {
    ValueConstraint constraint =
        new ValueConstraint("i32 dense array attribute", Condition.anything());
    AttributeMember<?> sizes =
        AttributeMember.required(attributes.size(), attributeName, AttributeKinds.INTS, constraint);
    attributes.add(sizes);
    return sizes;
  }

  /**
   * Starts a definition.
   *
   * @hidden
   */
  public static Draft named(String name, Class<? extends Operation> javaType) {
    return new Draft(name, javaType);
  }

  /** Returns the definition of an op that no loaded dialect declares, which allows anything. */
  public static OpDefinition unregistered(String name) {
    return named(name, Operation.class).build(new UnregisteredBehavior());
  }

  /** Returns whether the op is declared. */
  public boolean isRegistered() {
    return javaType != Operation.class;
  }

  /** Returns the full name. */
  public String name() {
    return name;
  }

  /** Returns the dialect's name. */
  public String dialect() {
    return dialect;
  }

  /** Returns the interface that declares the op. */
  public Class<? extends Operation> javaType() {
    return javaType;
  }

  /** Returns the first sentence of the documentation. */
  public String summary() {
    return summary;
  }

  /** Returns the op's number in SPIR-V. */
  public Optional<Opcode> opcode() {
    return Optional.ofNullable(opcode);
  }

  /** Returns all declared members, in order. */
  public List<Member> members() {
    return members;
  }

  /** Returns the member of that name. */
  public Optional<Member> member(String memberName) {
    return members.stream().filter(member -> member.name().equals(memberName)).findFirst();
  }

  /** Returns the operand members. */
  public List<ValueMember> operands() {
    return operands;
  }

  /** Returns the result members. */
  public List<ValueMember> results() {
    return results;
  }

  /** Returns the declared attributes, and after them those that hold segment sizes. */
  public List<AttributeMember<?>> attributes() {
    return attributes;
  }

  /** Returns the position of the declared attribute that has or once had that name, or -1. */
  public int attributeIndex(String attributeName) {
    for (int i = 0; i < attributes.size(); i++) {
      if (attributes.get(i).name().equals(attributeName)) {
        return i;
      }
    }
    return formerAttributes.isEmpty() ? -1 : formerAttributes.getOrDefault(attributeName, -1);
  }

  /**
   * Returns an attribute that a dictionary gives under two of its names.
   *
   * @hidden
   */
  public Optional<AttributeMember<?>> givenTwice(DictionaryAttribute entries) {
    if (formerAttributes.isEmpty()) {
      return Optional.empty();
    }
    BitSet given = new BitSet();
    for (int i = 0; i < entries.size(); i++) {
      int index = attributeIndex(entries.nameAt(i));
      if (index >= 0) {
        if (given.get(index)) {
          return Optional.of(attributes.get(index));
        }
        given.set(index);
      }
    }
    return Optional.empty();
  }

  /** Refuses another op's member, whose position and name would mean something else here. */
  @SuppressWarnings("ReferenceEquality") // The members of two ops can be equal.
  void requireOwn(Member member) {
    for (Member own : members) {
      if (own == member) {
        return;
      }
    }
    throw new IllegalArgumentException(
        "this '" + member.name() + "' is a member of another op than '" + name + "'");
  }

  /** Returns the region members. */
  public List<RegionMember> regions() {
    return regions;
  }

  /** Returns the successor members. */
  public List<SuccessorMember> successors() {
    return successors;
  }

  /** Returns how the operands are shared among their members. */
  public ValueLayout operandLayout() {
    return operandLayout;
  }

  /** Returns how the results are shared among their members. */
  public ValueLayout resultLayout() {
    return resultLayout;
  }

  /** Returns the traits, inherited ones first. */
  public List<AppliedTrait<?>> traits() {
    return traits;
  }

  /** Returns whether the op has a trait. */
  public boolean has(Class<? extends Annotation> trait) {
    for (Class<?> own : traitClasses) {
      if (own == trait) {
        return true;
      }
    }
    return false;
  }

  /** Returns those records behind the op's traits that are of the given class. */
  public <R> List<R> rules(Class<R> ruleClass) {
    List<R> found = new ArrayList<>();
    for (Object rule : selectionOf(ruleClass).rules()) {
      found.add(ruleClass.cast(rule));
    }
    return found;
  }

  private Selection selectionOf(Class<?> ruleClass) {
    for (Selection known = selections; known != null; known = known.earlier()) {
      if (known.ruleClass().get() == ruleClass) {
        return known;
      }
    }
    List<Object> rules = new ArrayList<>();
    for (AppliedTrait<?> trait : traits) {
      if (ruleClass.isInstance(trait.rule())) {
        rules.add(trait.rule());
      }
    }
    Selection selection =
        new Selection(new WeakReference<>(ruleClass), FixedList.copyOf(rules), selections);
    selections = selection;
    return selection;
  }

  /**
   * Returns the first of the traits' resolvers that lets {@code member} be a reference.
   *
   * @hidden
   */
  public Optional<AttributeResolver> resolver(AttributeMember<?> member) {
    return rules(AttributeResolver.class).stream().filter(each -> each.covers(member)).findFirst();
  }

  /** Returns the examples, as MLIR text. */
  public List<String> examples() {
    return examples;
  }

  /** Returns the numbers of the example at {@code index}, if it states its results. */
  public Optional<WorkedExample> workedExample(int index) {
    return Optional.ofNullable(workedExamples.get(index));
  }

  /** Returns the generated parser, printer, verifier, encoder and decoder. */
  public OpBehavior behavior() {
    return behavior;
  }

  /**
   * Returns the result types that the operands and attributes of {@code op} call for.
   *
   * @param elementType the results' element type, for an op whose operands do not decide it
   * @throws DiagnosticException if the op has no inference, or its inputs are not valid
   */
  public List<Type> inferResultTypes(Operation op, @Nullable Type elementType) {
    Diagnostics out = Diagnostics.of(op);
    behavior.verifyInputs(op, out);
    return behavior.inferResultTypes(op, elementType, out);
  }

  @Override
  public String toString() {
    return name;
  }

  /**
   * A definition that is being put together.
   *
   * @hidden
   */
  public static final class Draft {
    private final String name;
    private final Class<? extends Operation> javaType;
    private final List<Member> members = new ArrayList<>();
    private final List<ValueMember> operands = new ArrayList<>();
    private final List<ValueMember> results = new ArrayList<>();
    private final List<AttributeMember<?>> attributes = new ArrayList<>();
    private final Map<String, Integer> formerAttributes = new HashMap<>();
    private final List<RegionMember> regions = new ArrayList<>();
    private final List<SuccessorMember> successors = new ArrayList<>();
    private final Map<String, List<String>> knownFacts = new LinkedHashMap<>();
    private final Map<Integer, WorkedExample> workedExamples = new HashMap<>();
    private boolean operandSegments;
    private boolean resultSegments;
    private @Nullable Opcode opcode;
    private List<AppliedTrait<?>> traits = List.of();
    private List<String> examples = List.of();
    private String summary = "";

    private Draft(String name, Class<? extends Operation> javaType) {
      this.name = name;
      this.javaType = javaType;
    }

    /** Sets the summary. */
    public Draft summary(String text) {
      summary = text;
      return this;
    }

    /** Sets the opcode of a core instruction. */
    public Draft opcode(int number) {
      return opcode("", number);
    }

    /** Sets the opcode within an extended instruction set. */
    public Draft opcode(String instructionSet, int number) {
      opcode = new Opcode(instructionSet, number);
      return this;
    }

    /** Adds the members, in order, and after them the attributes that hold the sizes of groups. */
    public Draft members(Member... declared) {
      for (Member member : declared) {
        members.add(member);
        if (member instanceof ValueMember value) {
          (value.isOperand() ? operands : results).add(value);
        } else if (member instanceof AttributeMember<?> attribute) {
          attributes.add(attribute);
          for (String former : attribute.formerNames()) {
            formerAttributes.put(former, attribute.index());
          }
        } else if (member instanceof RegionMember region) {
          regions.add(region);
        } else {
          successors.add((SuccessorMember) member);
        }
      }
      return this;
    }

    /** Adds, after the members, the attribute that holds the sizes of the operand members. */
    public Draft operandSegments() {
      operandSegments = true;
      return this;
    }

    /** Adds, after the members, the attribute that holds the sizes of the result members. */
    public Draft resultSegments() {
      resultSegments = true;
      return this;
    }

    /** Sets the traits. */
    public Draft traits(AppliedTrait<?>... applied) {
      traits = List.of(applied);
      return this;
    }

    /** Sets the examples. */
    public Draft examples(String... texts) {
      examples = List.of(texts);
      return this;
    }

    /** Sets the numbers of the example at {@code index}. */
    public Draft worked(int index, List<String> given, List<String> gives) {
      workedExamples.put(index, new WorkedExample(given, gives));
      return this;
    }

    /** Adds a family of another compilation, with what it said when the op was compiled. */
    public Draft inherits(String family, String... facts) {
      knownFacts.put(family, List.of(facts));
      return this;
    }

    /** Returns the definition, with what the op's families have gained since it was compiled. */
    public OpDefinition build(OpBehavior behavior) {
      OpDefinition compiled = new OpDefinition(this, behavior);
      Heir heir = new Heir(name, javaType, knownFacts);
      Gains gains = heir.isUpToDate() ? null : Gains.ofOp(heir, compiled).orElse(null);
      return gains == null
          ? compiled
          : new OpDefinition(members(gains.attributes().toArray(new Member[0])), gains.behavior());
    }
  }
}
