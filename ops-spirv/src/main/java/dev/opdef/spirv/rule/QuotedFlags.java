package dev.opdef.spirv.rule;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.ImageOperands;
import dev.opdef.spirv.enums.TensorOperands;
import java.util.Set;

/**
 * Writes flags as a string in brackets: {@code ["Lod|ConstOffset"]}.
 *
 * @param <E> the bit enum
 */
public abstract class QuotedFlags<E> extends DelegatingKind<Set<E>> {
  private final EnumKind<Set<E>> flags;

  private QuotedFlags(EnumKind<Set<E>> flags) {
    super(flags);
    this.flags = flags;
  }

  /** Stores image operands. */
  @Constraint("valid SPIR-V ImageOperands")
  public static final class OfImage extends QuotedFlags<ImageOperands> {
    /** Makes the kind. */
    public OfImage() {
      super(SpirvAttributes.imageOperandsKind());
    }
  }

  /** Stores tensor operands. */
  @Constraint("valid SPIR-V TensorOperands")
  public static final class OfTensor extends QuotedFlags<TensorOperands> {
    /** Makes the kind. */
    public OfTensor() {
      super(SpirvAttributes.tensorOperandsKind());
    }
  }

  @Override
  public final Attribute parse(Parser parser) {
    parser.expect("[");
    Attribute attribute = wrap(flags.parseValue(parser));
    parser.expect("]");
    return attribute;
  }

  @Override
  public final void print(Printer printer, Attribute attribute) {
    printer.text("[").string(flags.spellingOf(unwrap(attribute))).text("]");
  }
}
