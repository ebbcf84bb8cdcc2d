package dev.opdef.spirv.rule;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.ImageOperands;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The custom directive of image instructions. */
@Lossless
public final class ImageDirectives {
  private ImageDirectives() {}

  /** Reads {@code ["Lod|ConstOffset"]} if it follows. */
  public static void parseImageOperands(Parser parser, Consumer<Set<ImageOperands>> flags) {
    if (parser.accept("[")) {
      flags.accept(SpirvAttributes.imageOperandsKind().parseValue(parser));
      parser.expect("]");
    }
  }

  /** Writes what {@link #parseImageOperands} reads. */
  @Written("[[\"bare($0)\"]]?")
  public static void printImageOperands(Printer printer, Optional<Set<ImageOperands>> flags) {
    flags
        .map(SpirvAttributes.imageOperandsKind()::spellingOf)
        .ifPresent(text -> printer.text("[").string(text).text("]"));
  }
}
