package dev.opdef.spirv.constant;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.AttributeResolver;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.ShapedType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An attribute of the op may name a specialization constant, as {@code @name}. Its accessor then
 * returns that constant's default value, by which the op is also verified.
 */
@Trait(
    value = "a specialization constant may stand for an attribute that is encoded as an id",
    about = Attr.class)
@ImplementedBy(TakesSpecConstants.Rule.class)
public @interface TakesSpecConstants {
  /** The attributes that the binary gives as ids; all of them if empty. */
  String[] value() default {};

  /**
   * Finds the default values.
   *
   * @hidden
   */
  record Rule(List<AttributeMember<?>> value) implements AttributeResolver {
    @Override
    public boolean covers(AttributeMember<?> member) {
      return value.isEmpty() || value.contains(member);
    }

    @Override
    public Attribute resolve(Operation op, SymbolRefAttribute reference, Diagnostics out) {
      Operation found = Symbols.live().resolve(op, reference).orElse(null);
      if (found instanceof SpecConstantCompositeOp composite
          && composite.type() instanceof ShapedType type) {
        return elements(type, composite.constituents(), composite, out);
      }
      if (found instanceof ReplicatedSpecConstantOp replicated
          && replicated.type() instanceof ShapedType type) {
        return elements(type, List.of(replicated.constituent()), replicated, out);
      }
      return scalar(found, reference, out);
    }

    private static Attribute elements(
        ShapedType type, List<Attribute> parts, Operation owner, Diagnostics out) {

      List<Attribute> values = new ArrayList<>();
      for (Attribute part : parts) {
        values.add(
            part instanceof SymbolRefAttribute name
                ? scalar(Symbols.live().resolve(owner, name).orElse(null), name, out)
                : part);
      }
      try {
        return values.size() == 1
            ? DenseElementsAttribute.splat(type, values.get(0))
            : DenseElementsAttribute.of(type, values);
      } catch (IllegalArgumentException e) {
        throw out.error("cannot take an attribute from '" + type + "': " + e.getMessage());
      }
    }

    private static Attribute scalar(
        @Nullable Operation found, SymbolRefAttribute name, Diagnostics out) {
      if (found instanceof SpecConstantOp constant) {
        return constant.defaultValue();
      }
      throw out.error(
          "takes an attribute from "
              + name
              + ", which must be a specialization constant with a default value");
    }
  }
}
