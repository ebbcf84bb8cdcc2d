package dev.opdef.ir.definition;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A declared attribute.
 *
 * @param <J> the Java type of its value
 */
public final class AttributeMember<J> implements TypedMember {
  private final int index;
  private final String name;
  private final AttributeKind<J> kind;
  private final ValueConstraint constraint;
  private final boolean required;
  private final @Nullable Attribute defaultValue;
  private final boolean storesDefault;
  private final List<String> formerNames;
  private final boolean property;

  private AttributeMember(
      int index,
      String name,
      AttributeKind<J> kind,
      ValueConstraint constraint,
      boolean required,
      @Nullable Attribute defaultValue,
      boolean storesDefault,
      List<String> formerNames,
      boolean property) {
    this.index = index;
    this.name = name;
    this.kind = kind;
    this.constraint = constraint;
    this.required = required;
    this.defaultValue = defaultValue;
    this.storesDefault = storesDefault;
    this.formerNames = formerNames;
    this.property = property;
  }

  /**
   * Declares an attribute that must be present.
   *
   * @hidden
   */
  public static <J> AttributeMember<J> required(
      int index, String name, AttributeKind<J> kind, ValueConstraint constraint) {
    return new AttributeMember<>(
        index, name, kind, constraint, true, null, false, List.of(), false);
  }

  /**
   * Declares an attribute that may be absent.
   *
   * @hidden
   */
  public static <J> AttributeMember<J> optional(
      int index, String name, AttributeKind<J> kind, ValueConstraint constraint) {
    return new AttributeMember<>(
        index, name, kind, constraint, false, null, false, List.of(), false);
  }

  /**
   * Returns this attribute with a default, which new ops hold if it is {@code stored}.
   *
   * @hidden
   */
  public AttributeMember<J> withDefault(J value, boolean stored) {
    return new AttributeMember<>(
        index, name, kind, constraint, false, kind.wrap(value), stored, formerNames, property);
  }

  /**
   * Returns this attribute with a default, which stands for it when it is absent.
   *
   * @hidden
   */
  public AttributeMember<J> withDefault(J value) {
    return withDefault(value, /* stored= */ false);
  }

  /**
   * Returns this attribute with a default that new ops hold.
   *
   * @hidden
   */
  public AttributeMember<J> withStoredDefault(J value) {
    return withDefault(value, /* stored= */ true);
  }

  /**
   * Returns this attribute with the names that it once had.
   *
   * @hidden
   */
  public AttributeMember<J> withFormerNames(String... names) {
    return new AttributeMember<>(
        index,
        name,
        kind,
        constraint,
        required,
        defaultValue,
        storesDefault,
        List.of(names),
        property);
  }

  /**
   * Returns this attribute as a native property.
   *
   * @hidden
   */
  public AttributeMember<J> asProperty() {
    return new AttributeMember<>(
        index, name, kind, constraint, required, defaultValue, storesDefault, formerNames, true);
  }

  /**
   * Returns this attribute at another position.
   *
   * @hidden
   */
  public AttributeMember<J> withIndex(int position) {
    return new AttributeMember<>(
        position,
        name,
        kind,
        constraint,
        required,
        defaultValue,
        storesDefault,
        formerNames,
        property);
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public String name() {
    return name;
  }

  /** Returns the names that it once had, which are read and never printed. */
  public List<String> formerNames() {
    return formerNames;
  }

  /** Returns how the attribute is stored and written. */
  public AttributeKind<J> kind() {
    return kind;
  }

  @Override
  public ValueConstraint constraint() {
    return constraint;
  }

  /** Returns whether an op without the attribute is invalid. */
  public boolean isRequired() {
    return required;
  }

  /** Returns whether it is written as a native property, which the generic form always shows. */
  public boolean isProperty() {
    return property;
  }

  private boolean isOptionalProperty() {
    return property && !required && defaultValue == null && kind != AttributeKinds.UNIT;
  }

  /**
   * Returns what a format writes for a property that is absent, or null if it writes no such word.
   *
   * @hidden
   */
  public @Nullable String wordForAbsence() {
    if (isOptionalProperty()) {
      return "none";
    }
    return property && kind == AttributeKinds.UNIT ? "unit_absent" : null;
  }

  /**
   * Returns what stands among an op's properties for what it stores.
   *
   * @hidden
   */
  public @Nullable Attribute toProperty(@Nullable Attribute stored) {
    if (isOptionalProperty()) {
      return ArrayAttribute.of(stored == null ? List.<Attribute>of() : List.of(stored));
    }
    if (!property || stored != null) {
      return stored;
    }
    return kind == AttributeKinds.UNIT ? IntegerAttribute.of(false) : defaultValue;
  }

  /**
   * Undoes {@link #toProperty}.
   *
   * @throws IllegalArgumentException if an optional property is no array of at most one value
   * @hidden
   */
  public @Nullable Attribute fromProperty(Attribute shown) {
    if (!isOptionalProperty()) {
      return property ? kind.fromProperty(shown) : shown;
    }
    if (!(shown instanceof ArrayAttribute array) || array.elements().size() > 1) {
      throw new IllegalArgumentException(
          "the optional property '"
              + name
              + "' is an array of one value or none, but got "
              + shown);
    }
    return array.elements().isEmpty() ? null : kind.fromProperty(array.elements().get(0));
  }

  /** Returns the value that stands for an absent attribute. */
  public Optional<Attribute> defaultValue() {
    return Optional.ofNullable(defaultValue);
  }

  /**
   * Returns what a new op holds when the attribute is not given.
   *
   * @hidden
   */
  public @Nullable Attribute initialValue() {
    return storesDefault ? defaultValue : null;
  }

  /** Returns what {@code op} stores, or null. */
  public @Nullable Attribute stored(Operation op) {
    return ((AbstractOperation) op).storedAttribute(index);
  }

  /** Returns whether {@code op} holds a value other than the default. */
  public boolean isSet(Operation op) {
    Attribute stored = stored(op);
    return stored != null && !stored.equals(defaultValue);
  }

  /**
   * Returns what {@code op} stores, or else the default.
   *
   * @throws NoSuchElementException if there is neither
   */
  public Attribute attribute(Operation op) {
    Attribute stored = stored(op);
    Attribute value = stored != null ? stored : defaultValue;
    if (value == null) {
      throw new NoSuchElementException("'" + op.operationName() + "' has no '" + name + "'");
    }
    return value;
  }

  /** Returns the Java value of {@link #attribute}. */
  public J get(Operation op) {
    return kind.unwrap(resolved(op, attribute(op)));
  }

  /** Returns the Java value of what {@code op} stores. */
  public Optional<J> find(Operation op) {
    Attribute stored = stored(op);
    return stored == null ? Optional.empty() : Optional.of(kind.unwrap(resolved(op, stored)));
  }

  /**
   * Returns what an op stores for a Java value: null for a unit attribute that is off.
   *
   * @hidden
   */
  public @Nullable Attribute toStored(J value) {
    Objects.requireNonNull(value, name);
    return kind == AttributeKinds.UNIT && value.equals(false) ? null : kind.wrap(value);
  }

  /**
   * Gives the attribute a value in {@code op}, whose definition must have this member.
   *
   * @hidden
   */
  public void set(Operation op, J value) {
    store(op, toStored(value));
  }

  /**
   * Leaves {@code op} as if it had been made without the attribute.
   *
   * @hidden
   */
  public void clear(Operation op) {
    store(op, initialValue());
  }

  private void store(Operation op, @Nullable Attribute value) {
    op.definition().requireOwn(this);
    if (value == null) {
      op.removeAttribute(name);
    } else {
      op.setAttribute(name, value);
    }
  }

  /** Returns whether {@code value} is a reference that an {@link AttributeResolver} follows. */
  public boolean isIndirect(Operation op, @Nullable Attribute value) {
    return value instanceof SymbolRefAttribute
        && !kind.holds(value)
        && op.definition().resolver(this).isPresent();
  }

  private Attribute resolved(Operation op, Attribute value) {
    if (!isIndirect(op, value)) {
      return value;
    }
    AttributeResolver resolver = op.definition().resolver(this).orElseThrow();
    return kind.fromConstant(resolver.resolve(op, (SymbolRefAttribute) value, Diagnostics.of(op)));
  }

  @Override
  public List<Type> types(Operation op) {
    Attribute stored = stored(op);
    Type type = stored == null ? null : typeOf(resolved(op, stored));
    return type == null ? List.of() : List.of(type);
  }

  @Override
  public Type type(Operation op) {
    return Objects.requireNonNull(typeOf(resolved(op, attribute(op))), name);
  }

  /** Returns the type that an attribute has or holds, or null. */
  public static @Nullable Type typeOf(@Nullable Object attribute) {
    if (attribute instanceof DenseElementsAttribute dense) {
      return dense.type(); // It is common, and testing for the interface below is slow.
    }
    if (attribute instanceof TypeAttribute held) {
      return held.value();
    }
    if (attribute instanceof StringAttribute string) {
      return string.type() == NoneType.NONE ? null : string.type();
    }
    return attribute instanceof TypedAttribute typed ? typed.type() : null;
  }

  /**
   * Checks that {@code op} has the attribute if it must, and that the value is allowed.
   *
   * @hidden
   */
  public void verify(Operation op, Diagnostics out) {
    Attribute stored = stored(op);
    if (stored == null) {
      if (required) {
        throw out.error("requires attribute '" + name + "'");
      }
      return;
    }
    Attribute value = resolved(op, stored);
    if (!kind.holds(value) || !constraint.test(value)) {
      throw out.error(
          "attribute '"
              + name
              + "' failed to satisfy constraint: "
              + constraint.explain(value)
              + whyNotHeld(value));
    }
  }

  /** An integer of the right type can still be too large for the accessor. */
  private String whyNotHeld(Attribute value) {
    if (!(value instanceof IntegerAttribute integer) || kind.holds(value)) {
      return "";
    }
    Attribute zero = IntegerAttribute.ofBits(integer.type(), 0);
    return kind.holds(zero) && kind.unwrap(zero) instanceof Integer
        ? " that its Java type can hold"
        : "";
  }

  @Override
  public String toString() {
    return name;
  }
}
