package dev.opdef.cli.batch;

import dev.opdef.cli.call.Options;
import dev.opdef.ir.PrintOptions;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The options that say how IR is printed. */
final class PrintingFlags implements Supplier<PrintOptions> {
  private final BooleanSupplier generic;
  private final BooleanSupplier debugInfo;
  private final BooleanSupplier localScope;
  private final Supplier<Optional<Long>> mostElements;
  private final Supplier<Optional<Long>> longestResource;
  private final Supplier<Optional<Long>> mostListed;

  PrintingFlags(Options options) {
    generic = options.flag("mlir-print-op-generic", "Print the generic form.");
    debugInfo = options.flag("mlir-print-debuginfo", "Print locations.");
    localScope = options.flag("mlir-print-local-scope", "Spell out aliases; print no resources.");
    mostElements =
        options.integer(
            "mlir-elide-elementsattrs-if-larger", 0, "Leave out data of more than N elements.");
    longestResource =
        options.integer(
            "mlir-elide-resource-strings-if-larger",
            0,
            "Leave out resources of more than N characters.");
    mostListed =
        options.integer(
            "mlir-print-elementsattrs-with-hex-if-larger",
            Long.MIN_VALUE,
            "Print data of more than N elements in hexadecimal; -1 for never.");
  }

  @Override
  public PrintOptions get() {
    PrintOptions printing =
        PrintOptions.DEFAULT
            .withGeneric(generic.getAsBoolean())
            .withDebugInfo(debugInfo.getAsBoolean())
            .withLocalScope(localScope.getAsBoolean())
            .withElementsElidedAbove(mostElements.get().orElse(Long.MAX_VALUE))
            .withResourcesElidedAbove(longestResource.get().orElse(Long.MAX_VALUE))
            .assumingVerified();
    Optional<Long> hexAbove = mostListed.get();
    return hexAbove.isPresent() ? printing.withHexAbove(hexAbove.get()) : printing;
  }
}
