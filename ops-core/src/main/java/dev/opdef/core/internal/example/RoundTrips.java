package dev.opdef.core.internal.example;

import dev.opdef.core.ExampleCheck;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.UntriedText;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The tests that one example has to pass. Each throws a {@code DiagnosticException}. */
public final class RoundTrips {

  private static final PrintOptions GENERIC =
      PrintOptions.DEFAULT.assumingVerified().withGeneric(true);

  private final Context context;
  private final List<ExampleCheck> further;
  private final Framer framer;

  public RoundTrips(Context context, List<ExampleCheck> further) {
    this.context = context;
    this.further = further;
    framer = new Framer(context);
  }

  /** Tests an example of an op. */
  public void checkOp(OpDefinition subject, ExampleText example) {
    if (Framer.find(example.parse(context), subject).isEmpty()) {
      throw example.error("the example has no '" + subject.name() + "' in it");
    }
    String generic = checkProgram(example);
    for (ExampleCheck check : further) {
      check.check(context, subject, context.parse(generic));
    }
  }

  /** Tests an example of a type or attribute: one value that is or holds it, or ops that use it. */
  public void checkValue(String sigil, ParameterizedDefinition<?> subject, ExampleText example) {
    String printed = isProgram(example.text()) ? checkProgram(example) : checkValue(example);
    String start = Pattern.quote(sigil + subject.dialect());
    String name = start + "[.<]" + Pattern.quote(subject.mnemonic()) + "(?![\\w.])";
    if (!Pattern.compile(name).matcher(printed).find()) {
      throw example.error(
          "the example has no '"
              + sigil
              + subject.dialect()
              + "."
              + subject.mnemonic()
              + "' in it");
    }
  }

  /** A type is an attribute too, so that one reader serves both. */
  private String checkValue(ExampleText example) {
    Attribute value = context.parseAttribute(example.text());
    String printed = value.toString();
    if (!reread(printed, context::parseAttribute, example).equals(value)) {
      throw example.error("it is read back as another value from what is printed: " + printed);
    }
    return printed;
  }

  /** Returns whether the text starts with a comment, a result, an alias or an op's name. */
  private static boolean isProgram(String text) {
    return Pattern.compile("\\s*(//|%|\"[^\"]*\"\\(|[!#]\\w+\\s*=|\\w+\\.\\w|module\\b)")
        .matcher(text)
        .lookingAt();
  }

  /** Returns the generic form of the completed example. */
  String checkProgram(ExampleText example) {
    ModuleOp program = framer.complete(example);
    String generic = GENERIC.text(program);
    for (String printed : List.of(UntriedText.of(program), generic)) {
      String again = GENERIC.text(reread(printed, context::parse, example));
      if (!again.equals(generic)) {
        throw example.error(
            "it changes when it is printed and read back. It was:\n"
                + generic
                + "It is printed as:\n"
                + printed
                + "That is read as:\n"
                + again.stripTrailing());
      }
    }
    return generic;
  }

  private static <T> T reread(String printed, Function<String, T> reader, ExampleText example) {
    try {
      return reader.apply(printed);
    } catch (DiagnosticException e) {
      throw example.error(
          "what is printed cannot be read back: "
              + e.getMessage()
              + "\n"
              + printed.stripTrailing());
    }
  }
}
