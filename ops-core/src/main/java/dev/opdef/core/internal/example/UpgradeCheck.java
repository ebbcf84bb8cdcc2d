package dev.opdef.core.internal.example;

import dev.opdef.ir.Context;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.spi.RetiredForm;
import java.util.Optional;

/** Checks the example of a retired form, which is old text. */
public final class UpgradeCheck {
  private static final PrintOptions GENERIC = PrintOptions.DEFAULT.withGeneric(true);

  private UpgradeCheck() {}

  /**
   * Throws a {@code DiagnosticException} unless the example needs the form, becomes a valid
   * program, and then gives what it says.
   */
  public static void check(
      Context context, RoundTrips trips, RetiredForm form, int index, ExampleText example) {
    ExampleText upgraded = example.upgradedBy(each -> true);
    trips.checkProgram(upgraded);
    ExampleText without = example.upgradedBy(each -> each.javaType() != form.javaType());
    if (outcome(context, without).equals(outcome(context, upgraded))) {
      throw example.error("it comes out the same without this form; write it as the op once was");
    }
    form.examples()
        .get(index)
        .numbers()
        .ifPresent(numbers -> new WorkedCheck(context, upgraded, numbers).run());
  }

  private static Optional<String> outcome(Context context, ExampleText example) {
    try {
      return Optional.of(GENERIC.text(example.parse(context)));
    } catch (DiagnosticException refused) {
      return Optional.empty();
    }
  }
}
