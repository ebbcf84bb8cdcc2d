package dev.opdef.spirv.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.BuiltIn;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** Reads decorations, which a symbol has as attributes, and a member as a list. */
public record Decorations(Function<Decoration, Optional<Attribute>> values) {
  /** Returns those of a symbol. */
  public static Decorations of(Operation symbol) {
    return new Decorations(decoration -> symbol.attribute(DecorationNames.of(decoration)));
  }

  /** Returns those among some attributes. */
  public static Decorations of(DictionaryAttribute attributes) {
    return new Decorations(decoration -> attributes.get(DecorationNames.of(decoration)));
  }

  /** Returns those of a struct's member. */
  public static Decorations of(StructMember member) {
    return new Decorations(
        decoration ->
            member.decorations().entries().stream()
                .filter(entry -> entry.decoration() == decoration)
                .map(TypeDecorations.Entry::value)
                .findFirst());
  }

  /** Returns whether one is there. */
  public boolean has(Decoration decoration) {
    return values.apply(decoration).isPresent();
  }

  /** Returns the operand of one that takes a number. */
  public OptionalInt number(Decoration decoration) {
    return values.apply(decoration).orElse(null) instanceof IntegerAttribute number
        ? OptionalInt.of((int) number.longValue())
        : OptionalInt.empty();
  }

  /** Returns the built-in value that they name. */
  public Optional<BuiltIn> builtIn() {
    return values
        .apply(Decoration.BUILT_IN)
        .flatMap(value -> DecorationNames.enumOperand(SpirvAttributes.builtInKind(), value));
  }
}
