package dev.opdef.ir;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.internal.FixedList;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The storage behind every op. Generated classes extend it; programs use {@link Operation}. */
public abstract class AbstractOperation implements Operation {
  private static final Use[] NO_USES = {};
  private static final Value<?>[] NO_VALUES = {};

  private final OpDefinition definition;
  private final List<Region> regions;
  private List<Block> successors;
  private Location location;

  /** Ops that were made of one state share this array, so a change goes to a copy. */
  private @Nullable Attribute[] slots;

  private Use[] uses = NO_USES;

  // Most ops have one result, and then no array.
  private @Nullable Value<?> firstResult;
  private Value<?>[] laterResults = NO_VALUES;

  private DictionaryAttribute extraAttributes;
  @Nullable Block parent;
  @Nullable AbstractOperation previous;
  @Nullable AbstractOperation next;
  int order;

  /** Takes over the attributes, regions and successors of {@code state}. */
  protected AbstractOperation(OperationState state) {
    definition = state.definition();
    location = state.location();
    slots = state.slots;
    regions = state.regions();
    successors = state.successors();
    extraAttributes = state.extraAttributes();
  }

  final void attachOperands(List<? extends Value<?>> operands) {
    dropOperands();
    int count = operands.size();
    uses = count == 0 ? NO_USES : new Use[count];
    for (int i = 0; i < uses.length; i++) {
      uses[i] = new Use(this, i, operands.get(i));
    }
  }

  final void attachResults(List<? extends Type> types) {
    int count = types.size();
    if (count > 0) {
      firstResult = new Value<>(types.get(0), this, null, 0);
    }
    if (count > 1) {
      laterResults = new Value<?>[count - 1];
      for (int i = 1; i < count; i++) {
        laterResults[i - 1] = new Value<>(types.get(i), this, null, i);
      }
    }
  }

  private void dropOperands() {
    for (Use use : uses) {
      use.unlink();
    }
    uses = NO_USES;
  }

  /** Returns what is stored for the declared attribute at {@code index}. */
  public final @Nullable Attribute storedAttribute(int index) {
    return slots[index];
  }

  /** Returns the op whose result a value is, or null. It is for loops that must not allocate. */
  public static @Nullable AbstractOperation definerOf(Value<?> value) {
    return value.definingOp;
  }

  /** Returns the block that holds an op, or null. It is for loops that must not allocate. */
  public static @Nullable Block blockHolding(AbstractOperation op) {
    return op.parent;
  }

  @Override
  public final OpDefinition definition() {
    return definition;
  }

  @Override
  public final Location location() {
    return location;
  }

  @Override
  public final void setLocation(Location newLocation) {
    location = Objects.requireNonNull(newLocation);
  }

  @Override
  public final int operandCount() {
    return uses.length;
  }

  @Override
  public final Value<?> operand(int index) {
    return uses[index].value();
  }

  @Override
  public final List<Value<?>> operands() {
    Value<?>[] values = new Value<?>[uses.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = uses[i].value();
    }
    return FixedList.wrap(values);
  }

  @Override
  public final void setOperand(int index, Value<?> value) {
    uses[index].set(value);
  }

  @Override
  public final void setOperands(String name, List<? extends Value<?>> values) {
    if (!(definition.member(name).orElse(null) instanceof ValueMember member)
        || !member.isOperand()) {
      throw new IllegalArgumentException("'" + operationName() + "' has no operand '" + name + "'");
    }
    if (!member.arity().allows(values.size())) {
      throw new IllegalArgumentException("'" + name + "' cannot hold " + values.size() + " values");
    }
    List<Value<?>> all = new ArrayList<>();
    int[] sizes = new int[definition.operands().size()];
    for (ValueMember each : definition.operands()) {
      List<? extends Value<?>> group = each == member ? values : each.values(this);
      sizes[each.index()] = group.size();
      all.addAll(group);
    }
    attachOperands(all);
    slots = slots.clone();
    definition.operandLayout().storeSizes(sizes, slots);
  }

  @Override
  public final int resultCount() {
    return firstResult == null ? 0 : 1 + laterResults.length;
  }

  @Override
  public final Value<?> result(int index) {
    return index == 0 && firstResult != null
        ? firstResult
        : laterResults[Objects.checkIndex(index, resultCount()) - 1];
  }

  @Override
  public final List<Value<?>> results() {
    Value<?>[] values = new Value<?>[resultCount()];
    for (int i = 0; i < values.length; i++) {
      values[i] = result(i);
    }
    return FixedList.wrap(values);
  }

  @Override
  public final List<Region> regions() {
    return regions;
  }

  @Override
  public final List<Block> successors() {
    return successors;
  }

  @Override
  public final void setSuccessor(int index, Block block) {
    List<Block> changed = new ArrayList<>(successors);
    changed.set(index, block);
    successors = List.copyOf(changed);
  }

  @Override
  public final Optional<Attribute> attribute(String name) {
    int slot = definition.attributeIndex(name);
    if (slot >= 0) {
      return Optional.ofNullable(slots[slot]);
    }
    Optional<Attribute> extra = extraAttributes.get(name);
    return extra.isPresent() || definition.isRegistered() ? extra : properties().get(name);
  }

  @Override
  public final void setAttribute(String name, Attribute value) {
    int slot = definition.attributeIndex(name);
    if (slot >= 0) {
      store(slot, Objects.requireNonNull(value));
    } else if (!definition.isRegistered() && properties().get(name).isPresent()) {
      store(0, properties().with(name, value));
    } else {
      extraAttributes = extraAttributes.with(name, value);
    }
  }

  @Override
  public final void removeAttribute(String name) {
    int slot = definition.attributeIndex(name);
    if (slot >= 0) {
      store(slot, null);
    } else if (!definition.isRegistered() && properties().get(name).isPresent()) {
      store(0, properties().without(name));
    } else {
      extraAttributes = extraAttributes.without(name);
    }
  }

  private void store(int slot, @Nullable Attribute value) {
    slots = slots.clone();
    slots[slot] = value;
  }

  @Override
  public final DictionaryAttribute properties() {
    if (!definition.isRegistered()) {
      // With no declaration to give them slots, the properties share one.
      return slots[0] instanceof DictionaryAttribute all ? all : DictionaryAttribute.EMPTY;
    }
    Map<String, Attribute> present = new HashMap<>();
    for (AttributeMember<?> member : definition.attributes()) {
      Attribute value = slots[member.index()];
      if (value != null) {
        present.put(member.name(), value);
      }
    }
    return DictionaryAttribute.of(present);
  }

  @Override
  public final DictionaryAttribute extraAttributes() {
    return extraAttributes;
  }

  @Override
  public final Optional<Block> parentBlock() {
    return Optional.ofNullable(parent);
  }

  @Override
  public final Optional<Operation> parentOp() {
    return Optional.ofNullable(
        parent == null || parent.parent == null ? null : parent.parent.parent);
  }

  @Override
  public final Optional<Operation> nextOp() {
    return Optional.ofNullable(next);
  }

  @Override
  public final Optional<Operation> previousOp() {
    return Optional.ofNullable(previous);
  }

  @Override
  public final boolean isBeforeInBlock(Operation other) {
    AbstractOperation later = (AbstractOperation) other;
    return parent != null && parent == later.parent && orderInBlock() < later.order;
  }

  /** Returns a number that rises from op to op in a block, until the block next changes. */
  public final int orderInBlock() {
    if (parent != null) {
      parent.ensureNumbered();
    }
    return order;
  }

  /** Returns whether {@code block} is inside this op, at any depth. */
  final boolean holds(Block block) {
    Operation around = regions.isEmpty() ? null : block.parentOp().orElse(null);
    while (around != null && around != this) {
      around = around.parentOp().orElse(null);
    }
    return around != null;
  }

  @Override
  public final void moveBefore(Operation other) {
    blockOf(other).insert(this, (AbstractOperation) other);
  }

  @Override
  public final void moveAfter(Operation other) {
    blockOf(other).insert(this, ((AbstractOperation) other).next);
  }

  static Block blockOf(Operation op) {
    return op.parentBlock()
        .orElseThrow(
            () -> new IllegalArgumentException("'" + op.operationName() + "' is in no block"));
  }

  @Override
  public final void detach() {
    if (parent != null) {
      parent.remove(this);
    }
  }

  @Override
  public final void erase() {
    for (Value<?> result : results()) {
      for (Use use = result.firstUse; use != null; use = use.next) {
        Operation user = use.user();
        if (user != this && !user.parentBlock().filter(this::holds).isPresent()) {
          throw new IllegalStateException(result + " is still used by " + user.operationName());
        }
      }
    }
    detach();
    walk(op -> ((AbstractOperation) op).dropOperands());
    regions.forEach(new Region()::takeBlocks);
  }

  /** Returns the op as MLIR text. */
  @Override
  public final String toString() {
    return PrintOptions.DEFAULT.text(this);
  }
}
