package dev.opdef.ir;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.RegionMember;
import dev.opdef.ir.definition.ValueLayout;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.FixedList;
import dev.opdef.ir.internal.Grouped;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an op that is about to be made. Parsers, decoders and builders fill one in and then
 * call {@link #create}, once.
 *
 * <p>Operands and result types are added either all by member, in any order, or all without one.
 */
public final class OperationState {
  private static final Attribute[] NO_SLOTS = {};

  private final OpDefinition definition;
  private final Grouped<Value<?>> operands;
  private final Grouped<Type> resultTypes;
  private final @Nullable Attribute[] slots;
  Map<Integer, Consumer<Builder>> bodies = Map.of();
  private Map<ValueMember, List<Integer>> groupSizes = Map.of();
  private List<Region> regions = FixedList.empty();
  private List<Block> successors = FixedList.empty();
  private DictionaryAttribute extraAttributes = DictionaryAttribute.EMPTY;
  private Location location;
  private boolean infersResults;
  private @Nullable Type resultElementType;

  /** Starts an op of the given definition. */
  public OperationState(OpDefinition definition, Location location) {
    this.definition = definition;
    this.location = location;
    operands = new Grouped<>(definition.operands().size());
    resultTypes = new Grouped<>(definition.results().size());
    int slotCount = definition.isRegistered() ? definition.attributes().size() : 1;
    slots = slotCount == 0 ? NO_SLOTS : new Attribute[slotCount];
  }

  /** Returns the definition of the op. */
  public OpDefinition definition() {
    return definition;
  }

  /** Returns the location that the op will have. */
  public Location location() {
    return location;
  }

  /** Changes the location that the op will have. */
  public void setLocation(Location newLocation) {
    location = Objects.requireNonNull(newLocation);
  }

  /** Appends an operand. */
  public void addOperand(Value<?> value) {
    operands.append(Objects.requireNonNull(value));
  }

  /** Appends an operand to one member's. */
  public void addOperand(ValueMember member, Value<?> value) {
    operands.addTo(member.index(), Objects.requireNonNull(value, member.name()));
  }

  /** Replaces an operand, as for {@link #create} to make another op that differs only in that. */
  public void setOperand(int index, Value<?> value) {
    operands.set(index, Objects.requireNonNull(value));
  }

  /** Appends operands to one member's. */
  public void addOperands(ValueMember member, List<? extends Value<?>> values) {
    values.forEach(value -> addOperand(member, value));
  }

  /**
   * Appends a group to one member's operands.
   *
   * @throws IllegalArgumentException if the member has no groups
   */
  public void addOperandGroup(ValueMember member, List<? extends Value<?>> values) {
    if (!member.isGrouped()) {
      throw new IllegalArgumentException("'" + member.name() + "' has no groups");
    }
    addOperands(member, values);
    if (groupSizes.isEmpty()) {
      groupSizes = new HashMap<>();
    }
    groupSizes.computeIfAbsent(member, key -> new ArrayList<>()).add(values.size());
  }

  /** Appends groups to one member's operands, each as {@link #addOperandGroup} does. */
  public void addOperandGroups(
      ValueMember member, List<? extends List<? extends Value<?>>> groups) {
    groups.forEach(group -> addOperandGroup(member, group));
  }

  /** Appends a result. */
  public void addResultType(Type type) {
    resultTypes.append(Objects.requireNonNull(type));
  }

  /** Appends a result to one member's. */
  public void addResultType(ValueMember member, Type type) {
    resultTypes.addTo(member.index(), Objects.requireNonNull(type, member.name()));
  }

  /** Appends results to one member's. */
  public void addResultTypes(ValueMember member, List<? extends Type> types) {
    for (Type type : types) {
      addResultType(member, type);
    }
  }

  /** Leaves the result types to the declaration's inference. */
  public void inferResults() {
    infersResults = true;
  }

  /** Leaves the result types to an inference that must be told their element type. */
  public void inferResults(Type elementType) {
    infersResults = true;
    resultElementType = Objects.requireNonNull(elementType);
  }

  /** Sets a declared attribute from its Java value. */
  public <J> void set(AttributeMember<J> member, J value) {
    slots[member.index()] = member.toStored(value);
  }

  /** Sets a declared attribute as it is stored. */
  public void setStored(AttributeMember<?> member, Attribute value) {
    slots[member.index()] = value;
  }

  /** Returns what has been stored for a declared attribute. */
  public @Nullable Attribute stored(AttributeMember<?> member) {
    return slots[member.index()];
  }

  /** Returns a declared or an extra attribute that has been set. */
  public Optional<Attribute> attribute(String name) {
    int slot = definition.attributeIndex(name);
    return slot >= 0 ? Optional.ofNullable(slots[slot]) : extraAttributes.get(name);
  }

  /** Sets the declared attribute of that name, or else an extra one. */
  public void setAttribute(String name, Attribute value) {
    int slot = definition.attributeIndex(name);
    if (slot >= 0) {
      slots[slot] = value;
    } else {
      extraAttributes = extraAttributes.with(name, value);
    }
  }

  /**
   * Sets a declared attribute as the generic form shows it, or any property of an unregistered op.
   *
   * @throws IllegalArgumentException if the op declares no such attribute, or an optional property
   *     is no array of at most one value
   */
  public void setProperty(String name, Attribute value) {
    if (!definition.isRegistered()) {
      DictionaryAttribute known =
          slots[0] instanceof DictionaryAttribute all ? all : DictionaryAttribute.EMPTY;
      slots[0] = known.with(name, value);
      return;
    }
    int slot = definition.attributeIndex(name);
    if (slot < 0) {
      throw new IllegalArgumentException(
          "'" + definition.name() + "' has no property '" + name + "'");
    }
    slots[slot] = definition.attributes().get(slot).fromProperty(value);
  }

  /** Sets each entry as {@link #setAttribute} does. */
  public void setAttributes(DictionaryAttribute attributes) {
    requireEachOnce(attributes);
    int declared = 0;
    for (int i = 0; i < attributes.size(); i++) {
      int slot = definition.attributeIndex(attributes.nameAt(i));
      if (slot >= 0) {
        slots[slot] = attributes.valueAt(i);
        declared++;
      }
    }
    if (declared < attributes.size()) {
      DictionaryAttribute extra = attributes;
      for (int i = 0; i < attributes.size(); i++) {
        String name = attributes.nameAt(i);
        extra = definition.attributeIndex(name) >= 0 ? extra.without(name) : extra;
      }
      extraAttributes = merge(extraAttributes, extra);
    }
  }

  /** Sets each entry as {@link #setProperty} does. */
  public void setProperties(DictionaryAttribute properties) {
    if (!definition.isRegistered()) {
      slots[0] =
          slots[0] instanceof DictionaryAttribute known ? merge(known, properties) : properties;
      return;
    }
    requireEachOnce(properties);
    for (int i = 0; i < properties.size(); i++) {
      setProperty(properties.nameAt(i), properties.valueAt(i));
    }
  }

  private void requireEachOnce(DictionaryAttribute entries) {
    Optional<AttributeMember<?>> twice = definition.givenTwice(entries);
    if (twice.isPresent()) {
      throw new IllegalArgumentException("'" + twice.get() + "' is given under two of its names");
    }
  }

  private static DictionaryAttribute merge(DictionaryAttribute known, DictionaryAttribute added) {
    if (known.isEmpty()) {
      return added;
    }
    Map<String, Attribute> all = new HashMap<>(known.asMap());
    all.putAll(added.asMap());
    return DictionaryAttribute.of(all);
  }

  /** Cloning an array is a call into the JVM until the optimizing compiler has been at it. */
  @Nullable Attribute[] copyOfSlots() {
    if (slots.length == 0) {
      return slots;
    }
    Attribute[] copy = new Attribute[slots.length];
    System.arraycopy(slots, 0, copy, 0, copy.length);
    return copy;
  }

  DictionaryAttribute extraAttributes() {
    return extraAttributes;
  }

  /** Appends an empty region and returns it. */
  public Region addRegion() {
    if (regions.isEmpty()) {
      regions = new ArrayList<>(2);
    }
    Region region = new Region();
    regions.add(region);
    return region;
  }

  /** Returns the region at {@code index}, adding empty regions up to it. */
  public Region region(int index) {
    while (regions.size() <= index) {
      addRegion();
    }
    return regions.get(index);
  }

  /**
   * Says what {@link Builder#create} is to put in the entry block of a region.
   *
   * @hidden
   */
  public void setBody(RegionMember member, Consumer<Builder> body) {
    setBodies(member, List.of(Objects.requireNonNull(body, member.name())));
  }

  /**
   * Gives a variadic member one region for each body, which {@link Builder#create} fills.
   *
   * @hidden
   */
  @SuppressWarnings("ReferenceEquality") // NO_BODY is known by its identity.
  public void setBodies(RegionMember member, List<Consumer<Builder>> newBodies) {
    bodies = new TreeMap<>(bodies);
    int index = member.index();
    for (Consumer<Builder> body : newBodies) {
      region(index);
      if (body != Builder.NO_BODY) {
        bodies.put(index, body);
      }
      index++;
    }
  }

  /** Returns the regions added so far. */
  public List<Region> regions() {
    return FixedList.copyOf(regions);
  }

  /** Appends a successor. */
  public void addSuccessor(Block block) {
    if (successors.isEmpty()) {
      successors = new ArrayList<>(2);
    }
    successors.add(Objects.requireNonNull(block));
  }

  FixedList<Block> successors() {
    return FixedList.copyOf(successors);
  }

  /**
   * Makes the op, in no block and not verified. A state without regions can make many.
   *
   * @throws DiagnosticException if result types are to be inferred and cannot be, or members that
   *     must have equally many values do not
   * @throws IllegalStateException if an operand or a successor has been erased, or the regions are
   *     already another op's
   */
  public Operation create() {
    requireUsableParts();
    fillInAttributes();
    AbstractOperation op = definition.behavior().create(this);
    for (int i = 0; i < regions.size(); i++) {
      regions.get(i).parent = op;
    }
    op.attachOperands(operands);
    op.attachResults(infersResults ? inferredTypes(op) : resultTypes);
    return op;
  }

  private void requireUsableParts() {
    for (int i = 0; i < operands.size(); i++) {
      operands.get(i).requireNotErased();
    }
    for (int i = 0; i < successors.size(); i++) {
      successors.get(i).requireNotErased();
    }
    if (!regions.isEmpty() && regions.get(0).parent != null) {
      throw new IllegalStateException("a state with regions can make only one op");
    }
  }

  /** Erases an op that was just made, but not the blocks that this state brought to it. */
  void withdraw(AbstractOperation op) {
    if (op.wasErased()) {
      return;
    }
    for (int index : bodies.keySet()) {
      regions.get(index).blocks().forEach(Eraser::eraseUnchecked);
    }
    regions.forEach(region -> region.parent = null);
    Watch.erasing(op);
    op.leaveBlock();
    op.markErased();
  }

  private void fillInAttributes() {
    storeSizes(operands, definition.operandLayout(), "operand");
    storeSizes(resultTypes, definition.resultLayout(), "result");
    if (definition.operandLayout().hasGroups() && operands.isGrouped()) {
      storeGroupSizes();
    }
    List<AttributeMember<?>> attributes = definition.attributes();
    for (int i = 0; i < attributes.size(); i++) {
      if (slots[i] == null) {
        slots[i] = attributes.get(i).initialValue();
      }
    }
  }

  private void storeGroupSizes() {
    for (ValueMember member : definition.operands()) {
      int slot = member.groupSizes().map(definition::attributeIndex).orElse(-1);
      if (slot >= 0 && (slots[slot] == null || groupSizes.containsKey(member))) {
        slots[slot] = AttributeKinds.INTS.wrap(groupSizes.getOrDefault(member, List.of()));
      }
    }
  }

  private void storeSizes(Grouped<?> values, ValueLayout layout, String sort) {
    // An empty list counts as grouped, but sizes that came with it are for the verifier to judge.
    AttributeMember<?> segments = layout.segmentSizes().orElse(null);
    boolean given = values.isEmpty() && segments != null && stored(segments) != null;
    if (!values.isGrouped() || given) {
      return;
    }
    if (!layout.canTell(values.sizes())) {
      String message =
          String.format(
              "'%s' op requires the same number of values in each variadic %s",
              definition.name(), sort);
      throw new DiagnosticException(Diagnostic.error(location, message));
    }
    layout.storeSizes(values.sizes(), slots);
  }

  private List<Type> inferredTypes(AbstractOperation op) {
    try {
      return definition.inferResultTypes(op, resultElementType);
    } catch (RuntimeException e) {
      withdraw(op);
      throw e;
    }
  }
}
