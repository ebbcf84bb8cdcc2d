package dev.opdef.spirv.reflect;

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
record Decorations(Function<Decoration, Optional<Attribute>> values) {
  static Decorations of(Operation symbol) {
    return new Decorations(decoration -> symbol.attribute(DecorationNames.of(decoration)));
  }

  static Decorations of(DictionaryAttribute attributes) {
    return new Decorations(decoration -> attributes.get(DecorationNames.of(decoration)));
  }

  static Decorations of(StructMember member) {
    return new Decorations(
        decoration ->
            member.decorations().entries().stream()
                .filter(entry -> entry.decoration() == decoration)
                .map(TypeDecorations.Entry::value)
                .findFirst());
  }

  boolean has(Decoration decoration) {
    return values.apply(decoration).isPresent();
  }

  OptionalInt number(Decoration decoration) {
    return values.apply(decoration).orElse(null) instanceof IntegerAttribute number
        ? OptionalInt.of((int) number.longValue())
        : OptionalInt.empty();
  }

  Optional<BuiltIn> builtIn() {
    return values
        .apply(Decoration.BUILT_IN)
        .flatMap(value -> DecorationNames.enumOperand(SpirvAttributes.builtInKind(), value));
  }
}
