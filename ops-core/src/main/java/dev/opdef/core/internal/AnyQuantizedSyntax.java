package dev.opdef.core.internal;

import dev.opdef.core.quant.AnyQuantizedType;
import dev.opdef.core.quant.QuantTypes;
import dev.opdef.dsl.Written;
import dev.opdef.ir.text.BodySyntax;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.FloatType;
import java.util.Optional;

/** The syntax of {@code !quant.any}. */
@Written("<(iWIDTH | uWIDTH)[<$storage_min:$storage_max>]?[:$expressed_type]?>")
public final class AnyQuantizedSyntax implements BodySyntax<AnyQuantizedType> {
  /** For generated code. */
  public AnyQuantizedSyntax() {}

  @Override
  public AnyQuantizedType parse(Parser parser) {
    parser.expect("<");
    StorageRange storage = StorageRange.parse(parser);
    Optional<FloatType> expressed =
        parser.accept(":") ? Optional.of(parser.type(FloatType.class)) : Optional.empty();
    parser.expect(">");
    return QuantTypes.any(
        storage.width(), storage.signed(), storage.min(), storage.max(), expressed);
  }

  @Override
  public void print(Printer printer, AnyQuantizedType type) {
    StorageRange.of(type).print(printer.text("<"));
    type.expressedType().ifPresent(expressed -> printer.text(":").type(expressed));
    printer.text(">");
  }
}
