package dev.opdef.ir.definition;

import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.text.Parser;
import java.util.List;
import java.util.function.Function;

/**
 * What the declaration of a type, an attribute or a named enum says.
 *
 * @param <T> the interface that declares it
 * @param dialect the dialect's name
 * @param mnemonic the name within the dialect
 * @param javaType that interface
 * @param summary the first sentence of the documentation
 * @param parameters the parameters, in order
 * @param examples the examples, as MLIR text
 * @param bodyParser reads what follows the mnemonic
 */
public record ParameterizedDefinition<T>(
    String dialect,
    String mnemonic,
    Class<T> javaType,
    String summary,
    List<Parameter<?>> parameters,
    List<String> examples,
    Function<Parser, T> bodyParser) {
  /** Reads what follows the mnemonic. A value that its verifier refuses is an error there. */
  public T parseBody(Parser parser) {
    int position = parser.position();
    try {
      return bodyParser.apply(parser);
    } catch (DiagnosticException e) {
      Diagnostic first = e.diagnostics().get(0);
      throw first.location().equals(Location.UNKNOWN) ? parser.error(position, first.message()) : e;
    }
  }
}
