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

/**
 * The storage behind every op. Generated classes extend it; programs use {@link Operation}.
 *
 * @hidden
 */
public abstract class AbstractOperation extends Link<AbstractOperation> implements Operation {
  /** The rank of an op that has not stood in any block yet. */
  static final long NEVER_PLACED = Long.MIN_VALUE;

  private static final Use[] NO_USES = {};

  /** Stands for the operands of an erased op, which spares every op a flag. */
  private static final Use[] ERASED = {};

  private static final Value<?>[] NO_VALUES = {};

  private final OpDefinition definition;
  private final FixedList<Region> regions;
  private FixedList<Block> successors;
  private Location location;

  private final @Nullable Attribute[] slots;

  private Use[] uses = NO_USES;

  // Most ops have one result, and then no array.
  private @Nullable Value<?> firstResult;
  private Value<?>[] laterResults = NO_VALUES;

  private DictionaryAttribute extraAttributes;
  @Nullable Block parent;
  @Nullable Place places;
  long rank = NEVER_PLACED;

  /** Takes over the attributes, regions and successors of {@code state}. */
  protected AbstractOperation(OperationState state) {
    definition = state.definition();
    location = state.location();
    slots = state.copyOfSlots();
    regions = FixedList.copyOf(state.regions());
    successors = state.successors();
    extraAttributes = state.extraAttributes();
    countBranches(1);
  }

  private void countBranches(int change) {
    for (int i = 0; i < successors.size(); i++) {
      successors.get(i).countBranch(this, change);
    }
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

  final void markErased() {
    dropOperands();
    countBranches(-1);
    uses = ERASED;
  }

  final boolean wasErased() {
    return uses == ERASED;
  }

  final void requireNotErased() {
    if (uses == ERASED) {
      throw erasedError();
    }
  }

  /** Apart, so that the check is small enough to be inlined. */
  private IllegalStateException erasedError() {
    return new IllegalStateException("this '" + operationName() + "' op has been erased");
  }

  final boolean hasUse(Use use) {
    return use.index() < uses.length && uses[use.index()] == use;
  }

  /** Returns what is stored for the declared attribute at {@code index}. */
  public final @Nullable Attribute storedAttribute(int index) {
    requireNotErased();
    return slots[index];
  }

  /** Exchanges the first two operands, unheard by any watch: to try a pattern the other way. */
  public final void commuteOperands() {
    Use first = uses[0];
    uses[0] = uses[1];
    uses[1] = first;
    uses[0].index = 0;
    first.index = 1;
  }

  /** Returns the op whose result a value is, or null. It is for loops that must not allocate. */
  public static @Nullable AbstractOperation definerOf(Value<?> value) {
    return value.definingOp;
  }

  /** Returns the first op of a block, or null. It is for loops that change nothing. */
  public static @Nullable AbstractOperation firstIn(Block block) {
    return block.ops.first;
  }

  /** Returns the op after another, or null. It is for loops that change nothing. */
  public static @Nullable AbstractOperation after(AbstractOperation op) {
    return op.next;
  }

  /** Returns whether a {@link Watch} may hear of a change inside an op. */
  public static boolean isWatched(Operation op) {
    return Watch.covers((AbstractOperation) op) || Watch.isOnOrIn((AbstractOperation) op);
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
    requireNotErased();
    location = Objects.requireNonNull(newLocation);
  }

  @Override
  public final int operandCount() {
    requireNotErased();
    return uses.length;
  }

  @Override
  public final Value<?> operand(int index) {
    requireNotErased();
    return uses[index].value();
  }

  @Override
  public final List<Value<?>> operands() {
    requireNotErased();
    Value<?>[] values = new Value<?>[uses.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = uses[i].value();
    }
    return FixedList.wrap(values);
  }

  @Override
  public final void setOperand(int index, Value<?> value) {
    requireNotErased();
    uses[index].set(value);
  }

  @Override
  public final void setOperands(String name, List<? extends Value<?>> values) {
    requireNotErased();
    values.forEach(Value::requireNotErased);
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
    if (!definition.operandLayout().canTell(sizes)) {
      throw new IllegalArgumentException(
          "'"
              + name
              + "' must keep as many values as the other variadic operands of '"
              + operationName()
              + "'");
    }
    Journal.noteChange(this, member, all);
    List<Value<?>> old = member.values(this);
    attachOperands(all);
    definition.operandLayout().storeSizes(sizes, slots);
    if (!old.equals(values)) {
      old.forEach(value -> Watch.operandChanged(this, value));
      Watch.changed(this);
    }
  }

  @Override
  public final int resultCount() {
    requireNotErased();
    return firstResult == null ? 0 : 1 + laterResults.length;
  }

  @Override
  public final Value<?> result(int index) {
    requireNotErased();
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
    requireNotErased();
    return regions;
  }

  @Override
  public final List<Block> successors() {
    requireNotErased();
    return successors;
  }

  @Override
  public final void setSuccessor(int index, Block block) {
    block.requireNotErased();
    List<Block> changed = new ArrayList<>(successors());
    changed.set(index, block).countBranch(this, -1);
    block.countBranch(this, 1);
    if (!changed.equals(successors)) {
      successors = FixedList.copyOf(changed);
      Watch.changed(this);
    }
  }

  @Override
  public final Optional<Attribute> attribute(String name) {
    requireNotErased();
    int slot = definition.attributeIndex(name);
    if (slot >= 0) {
      return Optional.ofNullable(slots[slot]);
    }
    Optional<Attribute> extra = extraAttributes.get(name);
    return extra.isPresent() || definition.isRegistered() ? extra : properties().get(name);
  }

  @Override
  public final void setAttribute(String name, Attribute value) {
    requireNotErased();
    Objects.requireNonNull(value, name);
    SymbolIndex.changing(this, name, value);
    if (Watch.covers(this) && !value.equals(attribute(name).orElse(null))) {
      Watch.changed(this);
    }
    int slot = definition.attributeIndex(name);
    if (slot >= 0) {
      slots[slot] = value;
    } else if (!definition.isRegistered() && properties().get(name).isPresent()) {
      slots[0] = properties().with(name, value);
    } else {
      extraAttributes = extraAttributes.with(name, value);
    }
  }

  @Override
  public final void removeAttribute(String name) {
    requireNotErased();
    SymbolIndex.changing(this, name, null);
    if (Watch.covers(this) && attribute(name).isPresent()) {
      Watch.changed(this);
    }
    int slot = definition.attributeIndex(name);
    if (slot >= 0) {
      slots[slot] = null;
    } else if (!definition.isRegistered() && properties().get(name).isPresent()) {
      slots[0] = properties().without(name);
    } else {
      extraAttributes = extraAttributes.without(name);
    }
  }

  @Override
  public final DictionaryAttribute properties() {
    requireNotErased();
    if (!definition.isRegistered()) {
      // With no declaration to give them slots, the properties share one.
      return slots[0] instanceof DictionaryAttribute all ? all : DictionaryAttribute.EMPTY;
    }
    Map<String, Attribute> present = new HashMap<>();
    for (AttributeMember<?> member : definition.attributes()) {
      Attribute value = member.toProperty(slots[member.index()]);
      if (value != null) {
        present.put(member.name(), value);
      }
    }
    return DictionaryAttribute.of(present);
  }

  @Override
  public final DictionaryAttribute extraAttributes() {
    requireNotErased();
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
    requireNotErased();
    return Optional.ofNullable(next);
  }

  @Override
  public final Optional<Operation> previousOp() {
    requireNotErased();
    return Optional.ofNullable(previous);
  }

  @Override
  public final boolean isBeforeInBlock(Operation other) {
    AbstractOperation later = (AbstractOperation) other;
    requireNotErased();
    later.requireNotErased();
    return parent != null && parent == later.parent && rank < later.rank;
  }

  /** Returns how many ops stand before this one in its block. */
  public final int orderInBlock() {
    return parent == null ? 0 : parent.ops.positionOf(this);
  }

  /** Returns whether {@code block} is inside this op, at any depth. */
  final boolean holds(Block block) {
    Region around = regions.isEmpty() ? null : block.parent;
    while (around != null && around.parent != this) {
      around = around.regionAround();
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
    ((AbstractOperation) op).requireNotErased();
    return op.parentBlock()
        .orElseThrow(
            () -> new IllegalArgumentException("'" + op.operationName() + "' is in no block"));
  }

  @Override
  public final void detach() {
    requireNotErased();
    if (parent != null) {
      Watch.changed(parent);
    }
    leaveBlock();
  }

  final void leaveBlock() {
    if (parent != null) {
      parent.remove(this, /* moves= */ false);
    }
  }

  @Override
  public final void erase() {
    Eraser.erase(this);
  }

  /** Returns the op as MLIR text. */
  @Override
  public final String toString() {
    return wasErased() ? "<<ERASED " + operationName() + ">>" : PrintOptions.DEFAULT.text(this);
  }
}
