package dev.opdef.ir.internal.upgrade;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.RetiredForm;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.ir.upgrade.Upgrade;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The parts of the op that is to stand in for one that was read. */
final class Draft implements EarlierOp {
  private final Operation read;
  private final List<Value<?>> operands;
  private final Map<String, Attribute> attributes;
  private final List<Type> resultTypes;

  /** Each replaces one of the results. The last that was asked for runs first. */
  private final Deque<BiConsumer<Builder, List<Value<?>>>> conversions = new ArrayDeque<>();

  private @Nullable List<Value<?>> replacement;

  Draft(Operation read) {
    this.read = read;
    operands = new ArrayList<>(read.operands());
    attributes = attributesOf(read);
    resultTypes = new ArrayList<>(Values.typesOf(read.results()));
  }

  /** Returns the declared attributes as they are stored, and the extra ones. */
  private static Map<String, Attribute> attributesOf(Operation op) {
    Map<String, Attribute> all = new HashMap<>(op.extraAttributes().asMap());
    for (AttributeMember<?> member : op.definition().attributes()) {
      Attribute stored = member.stored(op);
      if (stored != null) {
        all.put(member.name(), stored);
      }
    }
    return all;
  }

  /** Applies a form, and returns whether the op has it. */
  boolean apply(RetiredForm form) {
    Optional<Upgrade> step =
        replacement == null
            ? form.match(operands.size(), attributes, diagnostics())
            : Optional.empty();
    if (step.isPresent()) {
      attributes.keySet().removeIf(form::retires);
      step.get().upgrade(this);
    }
    return step.isPresent();
  }

  /** Returns whether the forms have changed any of the parts. */
  boolean differs() {
    return replacement != null
        || !conversions.isEmpty()
        || !operands.equals(read.operands())
        || !attributes.equals(attributesOf(read));
  }

  /** Builds today's op and what follows it, and erases the op that was read. */
  void commit() {
    if (replacement != null) {
      Operations.replace(read, replacement);
      return;
    }
    Builder builder = builder();
    OperationState state = builder.state(read.definition());
    operands.forEach(state::addOperand);
    state.setAttributes(DictionaryAttribute.of(attributes));
    resultTypes.forEach(state::addResultType);
    read.successors().forEach(state::addSuccessor);
    read.regions().forEach(region -> state.addRegion());
    Operation todays = builder.insert(state.create());
    List<Value<?>> results = new ArrayList<>(todays.results());
    conversions.forEach(conversion -> conversion.accept(builder, results));
    for (int i = 0; i < read.regions().size(); i++) {
      todays.regions().get(i).takeBlocks(read.regions().get(i));
    }
    Operations.replace(read, results);
  }

  @Override
  public Builder builder() {
    return Builder.before(read);
  }

  @Override
  public Location location() {
    return read.location();
  }

  @Override
  public Diagnostics diagnostics() {
    return Diagnostics.of(read);
  }

  @Override
  public List<Value<?>> operands() {
    return operands;
  }

  @Override
  public <T extends Type> Value<T> operand(int index, Class<T> typeClass) {
    require("operand", Values.typesOf(operands), index, typeClass);
    return operands.get(index).as(typeClass);
  }

  @Override
  public <T extends Type> T resultType(int index, Class<T> typeClass) {
    require("result", resultTypes, index, typeClass);
    return typeClass.cast(resultTypes.get(index));
  }

  private void require(String sort, List<Type> types, int index, Class<?> typeClass) {
    diagnostics().require(index < types.size(), "has no %s #%s", sort, index);
    diagnostics()
        .require(
            typeClass.isInstance(types.get(index)),
            "needs a %s for %s #%s, but got '%s'",
            typeClass.getSimpleName(),
            sort,
            index,
            types.get(index));
  }

  @Override
  public List<Region> regions() {
    return read.regions();
  }

  @Override
  public <J> void set(AttributeMember<J> member, J value) {
    attributes.compute(member.name(), (name, old) -> member.toStored(value));
  }

  @Override
  public void setAttribute(String name, Attribute value) {
    attributes.put(name, Objects.requireNonNull(value));
  }

  @Override
  @SuppressWarnings("unchecked") // The result is made with that type.
  public <T extends Type> void convertResult(
      int index, T type, BiFunction<Builder, Value<T>, Value<?>> restore) {
    Type promised = resultType(index, Type.class);
    resultTypes.set(index, type);
    conversions.push(
        (builder, results) -> {
          results.set(index, restore.apply(builder, (Value<T>) results.get(index)));
          requireTypes(List.of(promised), List.of(results.get(index)));
        });
  }

  @Override
  public void replaceBy(List<? extends Value<?>> values) {
    requireTypes(Values.typesOf(read.results()), values);
    replacement = List.copyOf(values);
  }

  private void requireTypes(List<Type> promised, List<? extends Value<?>> values) {
    List<Type> found = Values.typesOf(values);
    diagnostics()
        .require(found.equals(promised), "its results would be %s, and not %s", found, promised);
  }
}
