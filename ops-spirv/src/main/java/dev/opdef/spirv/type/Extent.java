package dev.opdef.spirv.type;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import java.util.OptionalLong;

/**
 * A size within a type: a number, or the specialization constant that gives it.
 *
 * @param constant an integer attribute, or a reference to a symbol
 */
public record Extent(Attribute constant) {
  /** Checks that the size is a symbol or a positive integer. */
  public Extent {
    boolean positive =
        constant instanceof IntegerAttribute number
            && SpirvType.isScalar(number.type())
            && number.fitsLong()
            && number.longValue() > 0;
    if (!positive && !(constant instanceof SymbolRefAttribute symbol && symbol.isFlat())) {
      throw Diagnostics.unlocated()
          .error("expected a size greater than 0 or a symbol, but found " + constant);
    }
  }

  /** Returns a size that is a number. */
  public static Extent of(long size) {
    return new Extent(
        IntegerAttribute.of(size == (int) size ? IntegerType.I32 : IntegerType.I64, size));
  }

  /** Returns the number; empty if a specialization constant gives it. */
  public OptionalLong value() {
    return constant instanceof IntegerAttribute number
        ? OptionalLong.of(number.longValue())
        : OptionalLong.empty();
  }

  /** Returns whether the size is a number that asks for no integer type of its own. */
  public boolean isPlain() {
    return value().isPresent() && equals(of(value().getAsLong()));
  }
}
