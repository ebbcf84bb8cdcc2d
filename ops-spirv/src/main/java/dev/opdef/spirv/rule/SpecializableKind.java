package dev.opdef.spirv.rule;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.CooperativeMatrixLayout;
import dev.opdef.spirv.enums.MemorySemantics;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.Specializable;
import java.util.Set;
import java.util.function.Function;

/**
 * Stores a {@link Specializable} as its enum's attribute, or as a reference to a symbol.
 *
 * @param <T> the type of a known value
 */
public abstract class SpecializableKind<T> implements AttributeKind<Specializable<T>> {
  private final EnumKind<T> values;
  private final Function<T, Specializable<T>> known;

  private SpecializableKind(EnumKind<T> values, Function<T, Specializable<T>> known) {
    this.values = values;
    this.known = known;
  }

  /** Stores a scope. */
  @Constraint("valid SPIR-V Scope")
  public static final class OfScope extends SpecializableKind<Scope> {
    /** Makes the kind. */
    public OfScope() {
      super(SpirvAttributes.scopeKind(), scope -> scope);
    }
  }

  /** Stores memory semantics. */
  @Constraint("valid SPIR-V MemorySemantics")
  public static final class OfSemantics extends SpecializableKind<Set<MemorySemantics>> {
    /** Makes the kind. */
    public OfSemantics() {
      super(SpirvAttributes.memorySemanticsKind(), Specializable.Semantics::new);
    }
  }

  /** Stores the layout of a cooperative matrix. */
  @Constraint("valid SPIR-V Cooperative Matrix Layout (KHR)")
  public static final class OfLayout extends SpecializableKind<CooperativeMatrixLayout> {
    /** Makes the kind. */
    public OfLayout() {
      super(SpirvAttributes.cooperativeMatrixLayoutKind(), layout -> layout);
    }
  }

  @Override
  public final Attribute wrap(Specializable<T> value) {
    return value instanceof Specializable.SpecConstant<T> constant
        ? SymbolRefAttribute.of(constant.symbol())
        : values.wrap(value.known().orElseThrow());
  }

  @Override
  public final boolean holds(Attribute attribute) {
    return attribute instanceof SymbolRefAttribute symbol
        ? symbol.isFlat()
        : values.holds(attribute);
  }

  @Override
  public final Specializable<T> unwrap(Attribute attribute) {
    return attribute instanceof SymbolRefAttribute symbol
        ? new Specializable.SpecConstant<>(symbol.root())
        : known.apply(values.unwrap(attribute));
  }

  @Override
  public final boolean startsAt(Parser parser) {
    return parser.atSymbol() || values.startsAt(parser);
  }

  @Override
  public final Attribute parse(Parser parser) {
    return parser.atSymbol() ? SymbolRefAttribute.of(parser.symbolName()) : values.parse(parser);
  }

  @Override
  public final void print(Printer printer, Attribute attribute) {
    if (attribute instanceof SymbolRefAttribute) {
      printer.attribute(attribute);
    } else {
      values.print(printer, attribute);
    }
  }

  @Override
  public final Attribute toConstant(Attribute attribute) {
    return attribute instanceof SymbolRefAttribute ? attribute : values.toConstant(attribute);
  }

  @Override
  public final Attribute fromConstant(Attribute constant) {
    return values.fromConstant(constant);
  }
}
